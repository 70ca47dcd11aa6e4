#include "ui/play/play_page.hpp"

#include "board/animation.hpp"
#include "rules/move_generation.hpp"
#include "text/escapes_text.hpp"
#include "ui/commentary.hpp"
#include "ui/play/game_status.hpp"
#include "ui/play/help_page.hpp"
#include "ui/play/new_game.hpp"
#include "ui/play/new_game_page.hpp"

namespace ferz {

PlayPage::PlayPage(App& app, NewGamePage& new_game_page)
    : app_(app), new_game_page_(new_game_page), help_page_(app.add<HelpPage>()) {}

void PlayPage::draw() {
    app_.ui().scroll_with_footer(
        "play",
        [&] {
            draw_status();
            app_.draw_slot(Slot::Notices);
            app_.draw_slot(Slot::PlayStatus);
            if (const auto node = moves_.draw(app_, app_.game().tree(), app_.game().cursor())) {
                app_.send(command::Browse{*node});
            }
        },
        [&] {
            draw_navigation();
            if (has_question()) {
                draw_question();
            } else {
                app_.draw_slot(Slot::PlayActions);
                draw_actions();
            }
        });
}

void PlayPage::update() {
    if (!turn_board_at_) {
        return;
    }
    if (app_.now() < *turn_board_at_) {
        app_.wake_in(std::chrono::ceil<Millis>(*turn_board_at_ - app_.now()));
        return;
    }
    turn_board_at_.reset();
    const LiveGame& game = app_.game();
    if (game.is_on() && game.record().bottom != game.position().side_to_move()) {
        app_.send(command::Flip{});
    }
}

void PlayPage::on_game_event(const GameEvent& event) {
    using Kind = GameEvent::Kind;
    const bool between_friends = !app_.game().record().computer_side();
    const bool new_turn =
        event.kind == Kind::Moved || event.kind == Kind::TakenBack || event.kind == Kind::Started;
    if (new_turn && between_friends && app_.settings().turn_board) {
        // Long enough to see the move land.
        turn_board_at_ = app_.now() + 2 * glide_time;
    }
    // The computer's reply does not withdraw the question; the player's own move does.
    if (new_turn &&
        (event.kind != Kind::Moved || app_.game().record().computer_side() != event.side)) {
        confirming_resignation_ = false;
    }
    if (event.kind == Kind::Offered && between_friends) {
        app_.show(Tab::Play);
    }
}

bool PlayPage::on_shortcut(Shortcut shortcut) {
    const bool answers = shortcut.key == SDLK_RETURN || shortcut.key == SDLK_ESCAPE;
    if (answers && has_question() && app_.is_shown(*this)) {
        answer(shortcut.key == SDLK_RETURN);
        return true;
    }
    if (!shortcut.control) {
        return false;
    }
    const std::array<std::pair<SDL_Keycode, std::function<void()>>, 7> bindings{{
        {SDLK_n, [this] { new_game_page_.open(); }},
        {SDLK_z, [this] { app_.send(command::TakeBack{}); }},
        {SDLK_f, [this] { app_.send(command::Flip{}); }},
        {SDLK_d, [this] { draw_or_claim(); }},
        {SDLK_r, [this] { resign_or_rematch(); }},
        {SDLK_p, [this] { toggle_pause(); }},
        {SDLK_a, [this] { toggle_analysis(); }},
    }};
    for (const auto& [key, run] : bindings) {
        // A game that a lesson or the editor hides must not change unseen.
        if (key == shortcut.key && (key == SDLK_n || app_.shows_live_game())) {
            run();
            return true;
        }
    }
    return false;
}

void PlayPage::draw_status() {
    Widgets& ui = app_.ui();
    const LiveGame& game = app_.game();
    const GameStatus status = status_of(game, app_.language());
    const auto write = [&] {
        ui.heading(status.headline);
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ui.px(4));
        if (game.record().ending && game.cursor() == game.tip()) {
            ui.text(status.detail);
        } else {
            ui.caption(status.detail);
        }
        if (app_.settings().explain_moves && legal_moves(game.shown_position()).empty() &&
            !failed_escapes(game.shown_position()).empty() &&
            ui.link(app_.language().tr("Why is there no way out?"))) {
            app_.notify({.text = escapes_text(app_.language(), game.shown_position()),
                         .action_label = app_.language().tr("Show me on the board"),
                         .action = [this] { explain_escape(0); }});
        }
    };
    if (game.record().ending && game.cursor() == game.tip()) {
        ui.card(Tone::Accent, write);
    } else {
        write();
    }
}

void PlayPage::draw_navigation() {
    const LiveGame& game = app_.game();
    const Language& language = app_.language();
    const auto browse = [&](const char* icon, const char* tooltip, NodeId node) {
        return Action{{"", ButtonKind::Quiet, node != game.cursor(), icon, tooltip},
                      [this, node] { app_.send(command::Browse{node}); }};
    };
    const auto tool = [](const char* icon, const char* tooltip, std::function<void()> run) {
        return Action{{"", ButtonKind::Quiet, true, icon, tooltip}, std::move(run)};
    };
    std::vector<Action> row{
        tool("flip", language.tr("Flip the board"), [this] { app_.send(command::Flip{}); }),
        browse("first", language.tr("To the start"), GameTree::root),
        browse("previous", language.tr("Previous move"), game.node_from_cursor(-1)),
        browse("next", language.tr("Next move"), game.node_from_cursor(1)),
        browse("last", language.tr("To the last move"), game.tip()),
        tool("keyboard", language.tr("Mouse and keys"),
             [this] { app_.show(Tab::Play, help_page_); }),
    };
    const std::vector<NodeId> main_line = game.tree().path_to(game.tip());
    if (game.cursor() != GameTree::root && std::ranges::count(main_line, game.cursor()) == 0) {
        row.back() = tool("close", language.tr("Delete from this move on"),
                          [this] { app_.send(command::RemoveVariation{app_.game().cursor()}); });
    }
    draw_row(row);
}

void PlayPage::draw_question() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const LiveGame& game = app_.game();
    std::string question;
    std::vector<Button> answers{{language.tr("Agree"), ButtonKind::Primary},
                                {language.tr("Decline")}};
    if (confirming_resignation_) {
        answers = {{language.tr("Resign"), ButtonKind::Danger}, {language.tr("Play on")}};
        if (game.record().computer_side()) {
            question = language.tr("Resign this game?");
        } else {
            question = game.acting_side() == White ? language.tr("Does White resign?")
                                                   : language.tr("Does Black resign?");
        }
    } else if (game.offer()) {
        question = offer_question(game, *game.offer(), language);
    }
    ui.card(Tone::Accent, [&] {
        ui.text(question);
        if (const std::optional<int> pressed = ui.buttons(answers)) {
            answer(*pressed == 0);
        }
    });
}

void PlayPage::draw_actions() {
    const LiveGame& game = app_.game();
    const Language& language = app_.language();
    if (game.mode() == GameMode::Analysis) {
        draw_row(actions_in_analysis());  // one row, to leave room for notes and variations
        return;
    }
    const bool untouched = game.tip() == GameTree::root && !game.record().ending;
    std::vector<Action> last_row{
        {{language.tr("New game"), untouched ? ButtonKind::Primary : ButtonKind::Normal, true,
          "plus"},
         [this] { new_game_page_.open(); }}};
    if (game.is_on() && (game.is_paused() || game.clock().running())) {
        const Button pause{language.tr("Pause"), ButtonKind::Normal, true, "pause"};
        const Button resume{language.tr("Resume"), ButtonKind::Primary, true, "play"};
        last_row.push_back({game.is_paused() ? resume : pause, [this] { toggle_pause(); }});
    }
    if (game.cursor() != game.tip()) {
        draw_row({{{language.tr("Back to the game"), ButtonKind::Primary},
                   [this] { app_.send(command::Browse{app_.game().tip()}); }},
                  play_from_here_action()});
    } else if (!untouched || game.claims().any()) {
        draw_row(game.is_on() ? actions_in_play() : actions_after_game());
    }
    draw_row(last_row);
}

void PlayPage::draw_row(const std::vector<Action>& actions) {
    std::vector<Button> row;
    row.reserve(actions.size());
    for (const Action& action : actions) {
        row.push_back(action.button);
    }
    if (const std::optional<int> pressed = app_.ui().buttons(row)) {
        actions.at(*pressed).run();
    }
}

std::vector<PlayPage::Action> PlayPage::actions_in_play() {
    const LiveGame& game = app_.game();
    const Language& language = app_.language();
    const Action take_back{{language.tr("Take back"), ButtonKind::Normal, game.can_take_back()},
                           [this] { app_.send(command::TakeBack{}); }};
    const auto draw = [this] { draw_or_claim(); };
    if (game.claims().any()) {
        return {take_back, {{language.tr("Claim a draw"), ButtonKind::Primary}, draw}};
    }
    return {
        take_back,
        {{.label = language.tr_in("offer", "Draw"), .tooltip = language.tr("Offer a draw")}, draw},
        {{language.tr("Resign")}, [this] { resign_or_rematch(); }},
    };
}

std::vector<PlayPage::Action> PlayPage::actions_in_analysis() {
    const Language& language = app_.language();
    return {
        {{language.tr_in("analysis", "Leave")}, [this] { toggle_analysis(); }},
        play_from_here_action(),
        {{.icon = "plus", .tooltip = language.tr("New game")}, [this] { new_game_page_.open(); }}};
}

std::vector<PlayPage::Action> PlayPage::actions_after_game() {
    const Language& language = app_.language();
    return {{{language.tr("Rematch")}, [this] { resign_or_rematch(); }},
            {{language.tr("Analysis board")}, [this] { toggle_analysis(); }}};
}

PlayPage::Action PlayPage::play_from_here_action() {
    const bool playable = !ending_on_board(app_.game().shown_position());
    return {{app_.language().tr("Play from here"), ButtonKind::Normal, playable},
            [this] { play_from_here(); }};
}

bool PlayPage::has_question() const {
    const LiveGame& game = app_.game();
    const bool offered = game.offer() && game.record().computer_side() != ~game.offer()->by;
    return game.is_on() && (confirming_resignation_ || offered);
}

void PlayPage::answer(bool yes) {
    if (!std::exchange(confirming_resignation_, false)) {
        app_.send(command::Answer{yes});
    } else if (yes) {
        app_.send(command::Resign{app_.game().acting_side()});
    }
}

void PlayPage::draw_or_claim() {
    if (app_.game().claims().any()) {
        app_.send(command::ClaimDraw{});
    } else {
        app_.send(command::OfferDraw{app_.game().acting_side()});
    }
}

void PlayPage::resign_or_rematch() {
    if (app_.game().is_on()) {
        confirming_resignation_ = true;
        app_.show(Tab::Play);
    } else if (app_.game().record().ending) {
        GameRecord rematch = rematch_of(app_.game().record(), app_.random());
        if (const std::optional<Color> computer = rematch.computer_side()) {
            rematch.players[*computer].rating = app_.settings().rating;
        }
        app_.open_game(std::move(rematch), GameMode::Play);
    }
}

void PlayPage::toggle_pause() {
    app_.send(app_.game().is_paused() ? Command(command::Resume{}) : command::Pause{});
}

void PlayPage::toggle_analysis() {
    const bool analysing = app_.game().mode() == GameMode::Analysis;
    app_.send(command::SetMode{analysing ? GameMode::Play : GameMode::Analysis});
}

void PlayPage::play_from_here() {
    const LiveGame& game = app_.game();
    if (game.record().computer_side() || game.is_on()) {
        app_.open_game(game_on_from(game.record(), game.cursor()), GameMode::Play);
        app_.send(command::Resume{});
    } else {
        app_.offer_game_from(line_up_to(game.tree(), game.cursor()));
    }
}

void PlayPage::explain_escape(std::size_t index) {
    const Position& position = app_.game().shown_position();
    const std::vector<Refusal> escapes = failed_escapes(position);
    const Refusal& escape = escapes.at(index);
    Notice notice = refusal_notice(app_.language(), position, escape);
    notice.marks.push_back(arrow_mark(escape.attempt.from, escape.attempt.to, MarkColor::Blue));
    if (index + 1 < escapes.size()) {
        notice.action_label = app_.language().tr("And another way?");
        notice.action = [this, index] { explain_escape(index + 1); };
    }
    app_.notify(std::move(notice));
}

}  // namespace ferz
