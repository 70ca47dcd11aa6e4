#include "app/action_table.hpp"

#include "app/analysis/analysis_actions.hpp"
#include "app/application.hpp"
#include "app/speech_actions.hpp"
#include "system/this_system.hpp"

namespace ferz {
namespace {

using Id = ActionId;

std::vector<Action> question_actions(Application& app) {
    const auto is_asked = [&app] {
        return app.navigator.shows(Tab::Play) && app.play.session.question();
    };
    const auto coach_asks = [&app] {
        return app.shows_live_game() && app.coach.blunder_offer.blunder();
    };
    return {
        {.id = Id::AnswerYes,
         .key = "Enter",
         .applies = is_asked,
         .run = [&app] { app.play.session.answer(true); }},
        {.id = Id::AnswerNo,
         .key = "Esc",
         .applies = is_asked,
         .run = [&app] { app.play.session.answer(false); }},
        {.key = "Enter",
         .applies = coach_asks,
         .run = [&app] { app.coach.blunder_offer.take_back(); }},
        {.key = "Esc", .applies = coach_asks, .run = [&app] { app.coach.blunder_offer.play_on(); }},
        {.key = "Ctrl+H",
         .applies = coach_asks,
         .run = [&app] { app.coach.blunder_offer.tell_why(); }},
    };
}

/// A game that a lesson or the editor hides must not change unseen.
std::function<bool()> when_game(Application& app, bool (*holds)(const LiveGame&)) {
    return [&app, holds] { return app.shows_live_game() && holds(app.game.live()); };
}

std::function<void()> sending(Application& app, Command command) {
    return [&app, sent = std::move(command)] { app.game.send(sent); };
}

std::vector<Action> game_actions(Application& app, const Language& language) {
    using Game = const LiveGame&;
    const auto shows_analysis = [&app] {
        return app.navigator.shows(Tab::Play) && app.game.live().mode() == GameMode::Analysis;
    };
    return {
        {Id::NewGame,
         language.tr("New game"),
         "Ctrl+N",
         language.tr("New game"),
         "plus",
         {},
         [&app] { app.play.new_game_form.open(); }},
        {.id = Id::ChangeLevel,
         .label = language.tr("Difficulty"),
         .applies = when_game(app,
                              [](const LiveGame& game) {
                                  return game.is_on() && game.record().computer_side().has_value();
                              }),
         .run = [&app] { app.navigator.show(Tab::Play, app.play.difficulty); }},
        {Id::TakeBack,
         language.tr("Take back"),
         "Ctrl+Z",
         language.tr("Take back a move"),
         {},
         when_game(app, [](Game game) { return game.can_take_back(); }),
         sending(app, command::TakeBack{})},
        {Id::ClaimDraw,
         language.tr("Claim a draw"),
         "Ctrl+D",
         nullptr,
         {},
         when_game(app, [](Game game) { return game.claims().any(); }),
         sending(app, command::ClaimDraw{})},
        {Id::OfferDraw,
         language.tr_in("offer", "Draw"),
         "Ctrl+D",
         language.tr("Offer or claim a draw"),
         {},
         when_game(app, [](Game game) { return game.can_offer_draw(); }),
         [&app] { app.game.send(command::OfferDraw{app.game.live().acting_side()}); }},
        {Id::Resign,
         language.tr("Resign"),
         "Ctrl+R",
         language.tr("Resign, or play a rematch"),
         {},
         when_game(app, [](Game game) { return game.is_on(); }),
         [&app] { app.play.session.ask_to_resign(); }},
        {Id::Rematch,
         language.tr("Rematch"),
         "Ctrl+R",
         nullptr,
         {},
         [&app] { return app.shows_live_game() && app.play.session.can_rematch(); },
         [&app] { app.play.session.rematch(); }},
        {Id::Pause, language.tr("Pause"), "Ctrl+P", language.tr("Pause"), "pause",
         when_game(app, [](Game game) { return game.is_on() && !game.is_paused(); }),
         sending(app, command::Pause{})},
        {Id::Resume, language.tr("Resume"), "Ctrl+P", nullptr, "play",
         when_game(app, [](Game game) { return game.is_paused(); }),
         sending(app, command::Resume{})},
        {Id::Flip, language.tr("Flip the board"), "Ctrl+F", language.tr("Flip the board"), "flip",
         when_game(app, [](Game) { return true; }), sending(app, command::Flip{})},
        {Id::Analyse,
         language.tr("Analysis board"),
         "Ctrl+A",
         language.tr("Analysis board"),
         {},
         [&app, shows_analysis] { return !app.navigator.screen().scene() && !shows_analysis(); },
         [&app] {
             app.game.send(command::SetMode{GameMode::Analysis});
             app.navigator.show(Tab::Play);
         }},
        {Id::LeaveAnalysis,
         language.tr_in("analysis", "Leave"),
         "Ctrl+A",
         nullptr,
         {},
         shows_analysis,
         sending(app, command::SetMode{GameMode::Play})},
        {Id::PlayFromHere,
         language.tr("Play from here"),
         {},
         nullptr,
         {},
         when_game(app, [](Game game) { return !game_end_on_board(game.shown_position()); }),
         [&app] { app.play.session.play_from_here(); }},
    };
}

std::vector<Action> browsing_actions(Application& app, const Language& language) {
    const auto step = [&app](Id id, const char* label, std::string_view key, std::string_view icon,
                             int plies, const char* help = nullptr) {
        return Action{id,
                      label,
                      key,
                      help,
                      icon,
                      [&app, plies] { return app.can_browse(plies); },
                      [&app, plies] { app.browse(plies); }};
    };
    return {
        step(Id::FirstMove, language.tr("To the start"), "Home", "first", -whole_game,
             language.tr("To the start")),
        step(Id::KeyOnly, "", "Up", {}, -whole_game),
        step(Id::PreviousMove, language.tr("Previous move"), "Left", "previous", -1,
             language.tr("One move back or forward")),
        step(Id::NextMove, language.tr("Next move"), "Right", "next", 1),
        step(Id::LastMove, language.tr("To the last move"), "End", "last", whole_game,
             language.tr("To the last move")),
        step(Id::BackToGame, language.tr("Back to the game"), "Down", {}, whole_game),
    };
}

std::vector<Action> coach_actions(Application& app, const Language& language) {
    const auto can_advise = [&app] {
        return app.shows_live_game() && app.coach.advisor.can_advise();
    };
    return {
        {Id::Hint, language.tr("Hint"), "Ctrl+H", language.tr("A hint"), "hint", can_advise,
         [&app] { app.coach.advisor.ask_for_hint(); }},
        {Id::Threats,
         language.tr("Threats"),
         "Ctrl+T",
         language.tr("Show the threat"),
         {},
         can_advise,
         [&app] { app.coach.advisor.ask_for_threats(); }},
        {Id::Outlook, language.tr("Plan"), "Ctrl+K",
         language.tr("Who stands better, and the plans"), "plan",
         [&app] {
             return app.shows_live_game() && app.coach.outlook.can_open() &&
                    !app.coach.blunder_offer.holds_computer();
         },
         [&app] { app.coach.outlook.toggle(); }},
        {Id::Review,
         language.tr("Review the game"),
         "Ctrl+G",
         language.tr("Review the game"),
         {},
         [&app] { return app.shows_live_game() && app.coach.review.can_open(); },
         [&app] { app.coach.review.open(); }},
        {.id = Id::OpenToday,
         .label = language.tr("Today's practice"),
         .applies = [&app] { return app.learn.today.leads(); },
         .run = [&app] { app.navigator.show(Tab::Learn); }},
    };
}

std::vector<Action> file_actions(Application& app, const Language& language) {
    return {
        {Id::OpenFile,
         language.tr("Open a file"),
         "Ctrl+O",
         language.tr("Open a file of games"),
         {},
         {},
         [&app] { app.games.files.open_file(); }},
        {Id::SaveGame,
         language.tr("Save the game"),
         "Ctrl+S",
         language.tr("Save the game to a file"),
         {},
         {},
         [&app] { app.games.files.save_game(); }},
        {Id::SavePicture,
         language.tr("Save a picture"),
         "Ctrl+Shift+S",
         language.tr("Save a picture of the board"),
         {},
         {},
         [&app] { app.games.files.save_picture(); }},
        {Id::Paste,
         language.tr("Paste PGN or FEN"),
         "Ctrl+V",
         language.tr("Paste a game or a position"),
         {},
         {},
         [&app] { app.games.files.paste(); }},
        {Id::CopyGame,
         language.tr("Copy PGN"),
         "Ctrl+C",
         language.tr("Copy the game"),
         {},
         {},
         [&app] { app.games.files.copy_game(); }},
        {Id::CopyPosition,
         language.tr("Copy FEN"),
         "Ctrl+Shift+C",
         language.tr("Copy the position"),
         {},
         {},
         [&app] { app.games.files.copy_position(); }},
        {Id::EditPosition,
         language.tr("Set up a position"),
         "Ctrl+E",
         language.tr("Set up a position"),
         {},
         {},
         [&app] { app.play.editor.open(); }},
    };
}

std::vector<Action> window_actions(Application& app, const Language& language) {
    const auto tab = [&app](Tab shown, std::string_view key, const char* help) {
        return Action{
            .key = key, .help = help, .run = [&app, shown] { app.navigator.show(shown); }};
    };
    const auto close = [&app] {
        app.notices.shown() != nullptr ? app.notices.close_shown() : app.navigator.back();
    };
    const auto switch_screen = [&app] {
        app.preferences.change(
            [](Settings& settings) { settings.full_screen = !settings.full_screen; });
    };
    return {
        tab(Tab::Play, "Ctrl+1", language.tr("Play")),
        tab(Tab::Games, "Ctrl+2", language.tr("Games")),
        tab(Tab::Learn, "Ctrl+3", language.tr("Learn")),
        tab(Tab::Settings, "Ctrl+4", language.tr("Settings")),
        {.key = "Ctrl+5",
         .help = app.household.is_alone() ? nullptr : language.tr("Switch players"),
         .applies = [&app] { return !app.household.is_alone(); },
         .run = [&app] { app.household.open(); }},
        {.key = "Esc", .help = language.tr("Cancel, close, go back"), .run = close},
        {Id::Help,
         language.tr("Mouse and keys"),
         "F1",
         nullptr,
         "keyboard",
         {},
         [&app, &help = app.play.help] {
             app.navigator.shows(help) ? app.navigator.back() : app.navigator.show(help);
         }},
        {Id::FullScreen,
         language.tr("Full screen"),
         "F11",
         language.tr("Full screen"),
         {},
         {},
         switch_screen},
        {.id = Id::Quit,
         .key = "Ctrl+Q",
         .help = is_in_browser ? nullptr : language.tr("Quit; the game is kept"),
         .applies = [] { return !is_in_browser; },
         .run = [&app] { app.ask_to_quit(); }},
    };
}

}  // namespace

Actions make_actions(Application& app) {
    const Language& language = app.preferences.language();
    Actions actions(app.navigator);
    // The narrowest meaning of a key comes first.
    actions.add(question_actions(app));
    actions.add(game_actions(app, language));
    actions.add(analysis_actions(app, language));
    actions.add(browsing_actions(app, language));
    actions.add(coach_actions(app, language));
    actions.add(file_actions(app, language));
    actions.add(speech_actions(app, language));
    actions.add(window_actions(app, language));
    return actions;
}

}  // namespace ferz
