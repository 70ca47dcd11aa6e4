#include "ui/learn/exercise_page.hpp"

#include "ui/common/action_buttons.hpp"
#include "ui/common/prose.hpp"
#include "ui/learn/task_feedback_card.hpp"

namespace ferz {
namespace {

void draw_exercise_outcome(Widgets& ui, ExerciseSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    if (session.is_finished() || session.has_next_question()) {
        ui.card(Tone::Good, [&] {
            ui.text(session.is_finished() ? language.tr("Solved!")
                                          : language.tr("Right. There is more to find."),
                    Tone::Good, Font::Bold);
            if (const std::string conclusion = session.conclusion(); !conclusion.empty()) {
                draw_prose(ui, glossary, conclusion);
            }
            if (session.is_finished() && !session.is_flawless() && session.set().on_missed) {
                ui.caption(language.tr("This position will come back another day."));
            }
        });
    } else if (!session.is_solved()) {
        draw_task_feedback(ui, session, &glossary);
    }
    for (const std::string& note : session.notes()) {
        ui.text(note);
    }
}

void draw_exercise_body(Widgets& ui, ExerciseSession& session, GlossaryLookup& glossary) {
    const Exercise& exercise = session.exercise();
    draw_prose(ui, glossary, session.prompt());
    if (!session.is_preparing()) {
        draw_exercise_outcome(ui, session, glossary);
    }
    if (const std::string question = exercise.question(); !question.empty()) {
        ui.text(question);
    }
    ui.caption(ui.language().format("Position {} of {}", session.index() + 1,
                                    session.set().exercises.size()));
    if (!exercise.caption.empty()) {
        ui.caption(exercise.caption);
    }
}

void draw_exercise_buttons(Widgets& ui, ExerciseSession& session) {
    const Language& language = ui.language();
    if (session.is_preparing()) {
        ui.caption(language.tr("The coach is checking the answer…"));
    } else if (session.is_finished() || session.has_next_question()) {
        const char* onward =
            session.is_last() ? language.tr_in("exercise", "Finish") : language.tr("Next position");
        if (ui.button(session.is_finished() ? onward : language.tr_in("exercise", "Continue"),
                      ButtonKind::Primary)) {
            session.advance();
        }
    } else if (draw_hint_or_skip(ui, session)) {
        session.advance();
    }
}

}  // namespace

void draw_exercise_page(Widgets& ui, ExerciseSession& session, GlossaryLookup& glossary,
                        const Actions& actions) {
    ui.back_heading(ui.shortened(session.set().title, Font::Heading, ui.width() - ui.px(44)));
    ui.scroll_with_footer(
        "exercise",
        [&] {
            draw_exercise_body(ui, session, glossary);
            if (session.is_finished()) {
                draw_actions(ui, actions, {{ActionId::Gather, ButtonKind::Quiet}});
            }
        },
        [&] { draw_exercise_buttons(ui, session); });
}

}  // namespace ferz
