#include "ui/play/play_page.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "app/play/game_status.hpp"
#include "app/play/play_buttons.hpp"
#include "ui/analysis/best_lines.hpp"
#include "ui/analysis/notes_card.hpp"
#include "ui/analysis/study_heading.hpp"
#include "ui/coach/coach_cards.hpp"
#include "ui/common/action_buttons.hpp"
#include "ui/common/move_list.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/company/speakers.hpp"
#include "ui/learn/learn_page.hpp"
#include "ui/learn/progress_page.hpp"
#include "ui/play/friends_views.hpp"
#include "ui/play/opponent_cards.hpp"

namespace ferz {
namespace {

void draw_way_out_link(Widgets& ui, PlaySession& session) {
    if (session.can_explain_end() && ui.link(ui.language().tr("Why is there no way out?"))) {
        session.explain_end();
    }
}

void draw_status(Widgets& ui, Application& app) {
    const LiveGame& game = app.game.live();
    const GameStatus status =
        status_of(game, ui.language(), app.coach.blunder_offer.blunder().has_value());
    const bool tells_result = game.record().game_end && game.cursor() == game.tip();
    const auto write = [&] {
        ui.spaced(4, [&] {
            ui.heading(status.headline);
            tells_result ? ui.text(status.detail) : ui.caption(status.detail);
        });
        // A compact window has it below the buttons.
        if (!ui.is_compact()) {
            draw_way_out_link(ui, app.play.session);
        }
    };
    tells_result && !ui.is_under_board() ? ui.card(Tone::Accent, write) : write();
}

void draw_question(Widgets& ui, Application& app, const PlayQuestion& question) {
    ui.card(Tone::Accent, [&] {
        ui.text(question.text);
        draw_actions(ui, app.actions,
                     {{.id = ActionId::AnswerYes,
                       .kind = question.is_grave ? ButtonKind::Danger : ButtonKind::Primary,
                       .label = question.yes},
                      {.id = ActionId::AnswerNo, .label = question.no}});
        if (app.play.session.can_other_friend_resign() &&
            ui.link(ui.language().tr("The other player resigns"))) {
            app.play.session.ask_other_friend_to_resign();
        }
    });
}

void draw_standings(Widgets& ui, Application& app) {
    draw_rating_change(ui, app.play.rater, app.game.live(), app.preferences.settings());
    draw_rival_outcome(ui, app.play.rivals, app.game.live());
    draw_friends_score(ui, app.friends, app.game.live());
}

void draw_cards(Widgets& ui, Application& app) {
    if (app.play.welcome.is_asking()) {
        draw_welcome(ui, app.play.welcome);
    } else if (!ui.is_compact() || app.learn.today.invites()) {
        draw_lesson_invitation(ui, app.game.live(), app.learn);
    }
    draw_blunder_offer(ui, app.coach.blunder_offer, app.learn.glossary);
    draw_coach_talk(ui, app.coach.talk, app.learn.glossary);
    draw_advice(ui, app.coach.advisor, app.learn.glossary);
    if (!app.analysis.notes.is_open()) {
        draw_best_lines(ui, app.coach.evaluation);
        draw_move_remark(ui, app.coach.remark, app.coach.show_me, app.learn.glossary);
    }
    draw_standings(ui, app);
}

std::optional<Companion::Presence> opponent_on_show(const Application& app) {
    // The coach's question must not be pushed out of sight.
    return app.coach.blunder_offer.blunder() ? std::nullopt : app.play.companion.presence();
}

/// A silent opponent leaves the room beside its face to the heading.
bool has_heading_beside_opponent(const Application& app) {
    const std::optional<Companion::Presence> opponent = opponent_on_show(app);
    return opponent && opponent->words.empty() && app.game.live().is_on();
}

void draw_game_heading(Widgets& ui, Application& app) {
    const LiveGame& game = app.game.live();
    // The card for notes needs its room.
    if (!app.analysis.notes.is_open() && !has_heading_beside_opponent(app)) {
        const StudyTitle title =
            game.mode() == GameMode::Analysis ? title_of(game.record()) : StudyTitle{};
        title.chapter.empty() ? draw_status(ui, app) : draw_study_heading(ui, title, app.actions);
    }
}

void draw_opponent(Widgets& ui, Application& app) {
    if (const std::optional<Companion::Presence> opponent = opponent_on_show(app)) {
        draw_companion(ui, *opponent,
                       !app.game.live().is_on() || !app.coach.talk.words().empty() ||
                           app.notices.shown() != nullptr);
    }
    if (has_heading_beside_opponent(app)) {
        Widgets::same_line();
        ui.spaced(8, [&] { draw_status(ui, app); });
    }
}

void draw_what_is_said(Widgets& ui, Application& app) {
    using Parts = std::array<void (*)(Widgets&, Application&), 4>;
    const LiveGame& game = app.game.live();
    Parts parts{draw_opponent, draw_game_heading, draw_messages, draw_cards};
    if (ui.is_compact()) {
        // In little room a question stands alone, and the news comes before whose move it is.
        if (app.play.session.question()) {
            return;
        }
        parts = game.is_on() && game.mode() == GameMode::Play
                    ? Parts{draw_messages, draw_cards, draw_opponent, draw_game_heading}
                    : Parts{draw_messages, draw_opponent, draw_game_heading, draw_cards};
    }
    for (const auto draw : parts) {
        draw(ui, app);
    }
}

void draw_game_buttons(Widgets& ui, Application& app) {
    if (const std::optional<PlayQuestion> question = app.play.session.question()) {
        draw_question(ui, app, *question);
        return;
    }
    if (app.coach.blunder_offer.blunder() && app.game.live().mode() == GameMode::Play) {
        draw_blunder_answers(ui, app.coach.blunder_offer);
        return;
    }
    if (app.game.live().mode() == GameMode::Analysis && app.analysis.notes.is_open()) {
        draw_notes_card(ui, app.analysis.notes, app.actions);
        return;
    }
    std::vector<std::vector<ActionButton>> rows = play_buttons(app);
    if (ui.is_compact() && app.coach.advisor.answer().empty()) {
        // Only the first row is sure to be in sight.
        std::stable_partition(rows.begin(), rows.end(), [](const std::vector<ActionButton>& row) {
            return std::ranges::count(row, ButtonKind::Primary, &ActionButton::kind) > 0;
        });
    }
    for (const std::vector<ActionButton>& row : rows) {
        draw_actions(ui, app.actions, row);
    }
}

void draw_game_moves(Widgets& ui, Application& app) {
    const LiveGame& game = app.game.live();
    if (const auto press =
            draw_move_list(ui, game.tree(), game.cursor(), app.preferences.settings().letters,
                           app.game.revision())) {
        press->is_right ? app.analysis.notes.open_at(press->node)
                        : app.game.send(command::Browse{press->node});
    }
}

/// Under the board only the result, the kind words and one row of buttons are in sight.
void draw_loss_under_board(Widgets& ui, Application& app) {
    const LiveGame& game = app.game.live();
    const GameStatus status = status_of(game, ui.language(), false);
    const std::vector<std::vector<ActionButton>> rows = play_buttons(app);
    Widgets::follow(app.board_tenancy(), 0);
    ui.scroll_with_footer(
        "play",
        [&] {
            draw_messages(ui, app);
            ui.heading(status.headline);
            draw_kind_words(ui, app.coach.talk);
        },
        [&] { draw_actions(ui, app.actions, rows.front()); },
        [&] {
            ui.text(status.detail);
            draw_way_out_link(ui, app.play.session);
            draw_opponent(ui, app);
            draw_standings(ui, app);
            for (const std::vector<ActionButton>& row : std::span(rows).subspan(1)) {
                draw_actions(ui, app.actions, row);
            }
            draw_actions(ui, app.actions, browsing_buttons(app));
            draw_game_moves(ui, app);
        });
}

/// The next step is then on the board, and no button has to be in sight.
bool is_first_move_next(const Application& app) {
    const LiveGame& game = app.game.live();
    return app.game.is_asked_for() && game.mode() == GameMode::Play && game.is_on() &&
           game.tip() == GameTree::root && !game.is_paused() && !game.is_computers_turn() &&
           !app.coach.blunder_offer.blunder() && app.coach.advisor.answer().empty();
}

}  // namespace

void draw_play_page(Widgets& ui, Application& app) {
    if (ui.is_under_board()) {
        Widgets::open_at_top();
        if (!app.coach.talk.words_after_loss().empty()) {
            return draw_loss_under_board(ui, app);
        }
    }
    // In a compact window the arrows are the next step only in analysis. The welcome is its own.
    const bool arrows_lead = !ui.is_compact() || app.game.live().mode() == GameMode::Analysis;
    const bool buttons_wait =
        ui.is_compact() && !app.play.session.question() &&
        (app.play.welcome.is_asking() || (ui.is_under_board() && is_first_move_next(app)));
    const auto arrows = [&](bool here) {
        if (here) {
            draw_actions(ui, app.actions, browsing_buttons(app));
        }
    };
    const auto buttons = [&](bool here) {
        if (here) {
            draw_game_buttons(ui, app);
        }
    };
    ui.scroll_with_footer(
        "play", [&] { draw_what_is_said(ui, app); },
        [&] {
            arrows(arrows_lead);
            buttons(!buttons_wait);
        },
        [&] {
            buttons(buttons_wait);
            if (ui.is_compact()) {
                draw_way_out_link(ui, app.play.session);
            }
            arrows(!arrows_lead);
            if (ui.is_compact() && !app.play.welcome.is_asking() && !app.learn.today.invites()) {
                draw_lesson_invitation(ui, app.game.live(), app.learn);
            }
            draw_game_moves(ui, app);
        });
}

}  // namespace ferz
