#include "app/action_table.hpp"

#include "app/analysis/analysis_actions.hpp"
#include "app/application.hpp"
#include "app/speech_actions.hpp"

namespace ferz {
namespace {

using Id = ActionId;

/// A key that has a meaning of its own on one screen.
Action key_on(Application& app, Screen screen, std::string_view key, std::function<void()> run) {
    return {.key = key,
            .applies = [&app, screen] { return app.navigator.shows(screen); },
            .run = std::move(run)};
}

std::vector<Action> screen_actions(Application& app, const Language& language) {
    return {
        {.id = Id::StartGame,
         .label = language.tr("Start the game"),
         .key = "Enter",
         .applies = [&app] { return app.navigator.shows(Screen::NewGame); },
         .run = [&app] { app.new_game_form.start(); }},
        key_on(app, Screen::Editor, "Ctrl+F", [&app] { app.editor.flip(); }),
        key_on(app, Screen::Editor, "Ctrl+C", [&app] { app.files.copy_fen(app.editor.fen()); }),
        key_on(app, Screen::Editor, "Ctrl+V",
               [&app] { app.editor.paste(app.files.clipboard_text()); }),
        key_on(app, Screen::Exercise, "Ctrl+H", [&app] { app.exercises.ask_for_hint(); }),
        key_on(app, Screen::Exercise, "Enter", [&app] { app.exercises.go_on(); }),
        key_on(app, Screen::Puzzle, "Ctrl+H", [&app] { app.puzzles.ask_for_hint(); }),
        key_on(app, Screen::Puzzle, "Enter", [&app] { app.puzzles.go_on(); }),
        key_on(app, Screen::Lesson, "Ctrl+H", [&app] { app.lesson.ask_for_hint(); }),
        key_on(app, Screen::Games, "Delete", [&app] { app.library.delete_selected(); }),
        key_on(app, Screen::ShowMe, "Enter", [&app] { app.show_me.go_on(); }),
        key_on(app, Screen::KeyMoment, "Ctrl+H", [&app] { app.key_moments.ask_for_hint(); }),
        key_on(app, Screen::Help, "F1", [&app] { app.navigator.back(); }),
    };
}

std::vector<Action> question_actions(Application& app) {
    const auto is_asked = [&app] {
        return app.navigator.shows(Screen::Play) && app.play.question();
    };
    const auto coach_asks = [&app] { return app.shows_live_game() && app.blunder_offer.blunder(); };
    return {
        {.id = Id::AnswerYes,
         .key = "Enter",
         .applies = is_asked,
         .run = [&app] { app.play.answer(true); }},
        {.id = Id::AnswerNo,
         .key = "Esc",
         .applies = is_asked,
         .run = [&app] { app.play.answer(false); }},
        {.key = "Enter", .applies = coach_asks, .run = [&app] { app.blunder_offer.take_back(); }},
        {.key = "Esc", .applies = coach_asks, .run = [&app] { app.blunder_offer.play_on(); }},
        {.key = "Ctrl+H", .applies = coach_asks, .run = [&app] { app.blunder_offer.tell_why(); }},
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
    return {
        {Id::NewGame,
         language.tr("New game"),
         "Ctrl+N",
         language.tr("New game"),
         "plus",
         {},
         [&app] { app.new_game_form.open(); }},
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
         [&app] { app.play.ask_to_resign(); }},
        {Id::Rematch,
         language.tr("Rematch"),
         "Ctrl+R",
         nullptr,
         {},
         when_game(app, [](Game game) { return game.record().game_end.has_value(); }),
         [&app] { app.play.rematch(); }},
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
         when_game(app, [](Game game) { return game.mode() == GameMode::Play; }),
         sending(app, command::SetMode{GameMode::Analysis})},
        {Id::LeaveAnalysis,
         language.tr_in("analysis", "Leave"),
         "Ctrl+A",
         nullptr,
         {},
         when_game(app, [](Game game) { return game.mode() == GameMode::Analysis; }),
         sending(app, command::SetMode{GameMode::Play})},
        {Id::PlayFromHere,
         language.tr("Play from here"),
         {},
         nullptr,
         {},
         when_game(app, [](Game game) { return !game_end_on_board(game.shown_position()); }),
         [&app] { app.play.play_from_here(); }},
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
    const auto can_advise = [&app] { return app.shows_live_game() && app.advisor.can_advise(); };
    return {
        {Id::Hint, language.tr("Hint"), "Ctrl+H", language.tr("A hint"), "hint", can_advise,
         [&app] { app.advisor.ask_for_hint(); }},
        {Id::Threats,
         language.tr("Threats"),
         "Ctrl+T",
         language.tr("Show the threat"),
         {},
         can_advise,
         [&app] { app.advisor.ask_for_threats(); }},
        {Id::Review,
         language.tr("Review the game"),
         "Ctrl+G",
         language.tr("Review the game"),
         {},
         [&app] { return app.shows_live_game() && app.review.can_open(); },
         [&app] { app.review.open(); }},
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
         [&app] { app.files.open_file(); }},
        {Id::SaveGame,
         language.tr("Save the game"),
         "Ctrl+S",
         language.tr("Save the game to a file"),
         {},
         {},
         [&app] { app.files.save_game(); }},
        {Id::SavePicture,
         language.tr("Save a picture"),
         "Ctrl+Shift+S",
         language.tr("Save a picture of the board"),
         {},
         {},
         [&app] { app.files.save_picture(); }},
        {Id::Paste,
         language.tr("Paste PGN or FEN"),
         "Ctrl+V",
         language.tr("Paste a game or a position"),
         {},
         {},
         [&app] { app.files.paste(); }},
        {Id::CopyGame,
         language.tr("Copy PGN"),
         "Ctrl+C",
         language.tr("Copy the game"),
         {},
         {},
         [&app] { app.files.copy_game(); }},
        {Id::CopyPosition,
         language.tr("Copy FEN"),
         "Ctrl+Shift+C",
         language.tr("Copy the position"),
         {},
         {},
         [&app] { app.files.copy_position(); }},
        {Id::EditPosition,
         language.tr("Set up a position"),
         "Ctrl+E",
         language.tr("Set up a position"),
         {},
         {},
         [&app] { app.editor.open(); }},
    };
}

std::vector<Action> window_actions(Application& app, const Language& language) {
    const auto tab = [&app](Screen screen, std::string_view key, const char* help) {
        return Action{
            .key = key, .help = help, .run = [&app, screen] { app.navigator.show(screen); }};
    };
    const auto close = [&app] {
        app.notices.shown() != nullptr ? app.notices.close_shown() : app.navigator.back();
    };
    const auto switch_screen = [&app] {
        app.preferences.change(
            [](Settings& settings) { settings.full_screen = !settings.full_screen; });
    };
    return {
        tab(Screen::Play, "Ctrl+1", language.tr("Play")),
        tab(Screen::Games, "Ctrl+2", language.tr("Games")),
        tab(Screen::Learn, "Ctrl+3", language.tr("Learn")),
        tab(Screen::Settings, "Ctrl+4", language.tr("Settings")),
        {.key = "Esc", .help = language.tr("Cancel, close, go back"), .run = close},
        {Id::Help,
         language.tr("Mouse and keys"),
         "F1",
         nullptr,
         "keyboard",
         {},
         [&app] { app.navigator.show(Screen::Help); }},
        {Id::FullScreen,
         language.tr("Full screen"),
         "F11",
         language.tr("Full screen"),
         {},
         {},
         switch_screen},
        {.id = Id::Quit,
         .key = "Ctrl+Q",
         .help = language.tr("Quit; the game is kept"),
         .run = [&app] { app.ask_to_quit(); }},
    };
}

}  // namespace

Actions make_actions(Application& app) {
    const Language& language = app.preferences.language();
    Actions actions;
    // The narrowest meaning of a key comes first.
    actions.add(screen_actions(app, language));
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
