#include "ui/play/play_page.hpp"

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
#include "ui/play/opponent_cards.hpp"

namespace ferz {
namespace {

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
        if (app.play.session.can_explain_end() &&
            ui.link(ui.language().tr("Why is there no way out?"))) {
            app.play.session.explain_end();
        }
    };
    tells_result ? ui.card(Tone::Accent, write) : write();
}

void draw_question(Widgets& ui, const Actions& actions, const PlayQuestion& question) {
    ui.card(Tone::Accent, [&] {
        ui.text(question.text);
        draw_actions(ui, actions,
                     {{.id = ActionId::AnswerYes,
                       .kind = question.is_grave ? ButtonKind::Danger : ButtonKind::Primary,
                       .label = question.yes},
                      {.id = ActionId::AnswerNo, .label = question.no}});
    });
}

void draw_cards(Widgets& ui, Application& app) {
    draw_messages(ui, app);
    if (app.play.welcome.is_asking()) {
        draw_welcome(ui, app.play.welcome);
    } else {
        draw_lesson_invitation(ui, app.game.live(), app.learn.school, app.learn.lesson);
    }
    draw_blunder_offer(ui, app.coach.blunder_offer, app.learn.glossary);
    draw_coach_talk(ui, app.coach.talk, app.learn.glossary);
    draw_advice(ui, app.coach.advisor, app.learn.glossary);
    if (!app.analysis.notes.is_open()) {
        draw_best_lines(ui, app.coach.evaluation);
    }
    draw_rating_change(ui, app.play.rater, app.game.live(), app.preferences.settings());
    draw_rival_outcome(ui, app.play.rivals, app.game.live());
}

}  // namespace

void draw_play_page(Widgets& ui, Application& app) {
    const LiveGame& game = app.game.live();
    MoveNotes& notes = app.analysis.notes;
    const auto body = [&] {
        const StudyTitle title =
            game.mode() == GameMode::Analysis ? title_of(game.record()) : StudyTitle{};
        // The coach's question must not be pushed out of sight.
        if (const auto presence = app.play.companion.presence();
            presence && !app.coach.blunder_offer.blunder()) {
            draw_companion(ui, *presence);
        }
        // The card for notes needs their room.
        if (!notes.is_open()) {
            title.chapter.empty() ? draw_status(ui, app)
                                  : draw_study_heading(ui, title, app.actions);
        }
        draw_cards(ui, app);
        if (const auto press =
                draw_move_list(ui, game.tree(), game.cursor(), app.preferences.settings().letters,
                               app.game.revision())) {
            press->is_right ? notes.open_at(press->node)
                            : app.game.send(command::Browse{press->node});
        }
    };
    ui.scroll_with_footer("play", body, [&] {
        draw_actions(ui, app.actions, browsing_buttons(app));
        if (const std::optional<PlayQuestion> question = app.play.session.question()) {
            draw_question(ui, app.actions, *question);
        } else if (game.mode() == GameMode::Analysis && notes.is_open()) {
            draw_notes_card(ui, notes, app.actions);
        } else {
            for (const std::vector<ActionButton>& row : play_buttons(app)) {
                draw_actions(ui, app.actions, row);
            }
        }
    });
}

}  // namespace ferz
