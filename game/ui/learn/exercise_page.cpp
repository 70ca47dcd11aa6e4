#include "ui/learn/exercise_page.hpp"

#include "ui/common/prose.hpp"
#include "ui/learn/task_feedback_card.hpp"

namespace ferz {
namespace {

void draw_exercise_body(Widgets& ui, ExerciseSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    ui.caption(
        language.format("Position {} of {}", session.index() + 1, session.set().problems.size()));
    draw_prose(ui, glossary, session.prompt());
    if (!session.is_solved()) {
        draw_task_feedback(ui, session, &glossary);
        return;
    }
    ui.card(Tone::Good, [&] {
        ui.text(language.tr("Solved!"), Tone::Good, Font::Bold);
        draw_prose(ui, glossary, session.conclusion());
    });
}

void draw_exercise_buttons(Widgets& ui, ExerciseSession& session) {
    const Language& language = ui.language();
    if (session.is_solved()) {
        if (ui.button(session.is_last() ? language.tr_in("exercise", "Finish")
                                        : language.tr("Next position"),
                      ButtonKind::Primary)) {
            session.advance();
        }
        return;
    }
    if (draw_hint_or_skip(ui, session)) {
        session.advance();
    }
}

}  // namespace

void draw_exercise_page(Widgets& ui, ExerciseSession& session, GlossaryLookup& glossary) {
    ui.back_heading(ui.language().tr("Try again"));
    ui.scroll_with_footer(
        "exercise", [&] { draw_exercise_body(ui, session, glossary); },
        [&] { draw_exercise_buttons(ui, session); });
}

}  // namespace ferz
