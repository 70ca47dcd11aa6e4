#include "ui/learn/level_check_page.hpp"

#include "ui/learn/task_feedback_card.hpp"

namespace ferz {

void draw_level_check_page(Widgets& ui, LevelCheck& check) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Where to start"));
    ui.scroll_with_footer(
        "level check",
        [&] {
            if (!check.is_solved()) {
                draw_task_feedback(ui, check, nullptr);
            }
            ui.card(check.is_solved() ? Tone::Good : Tone::Accent, [&] {
                ui.caption(language.format("Task {} of {}", check.index() + 1, check.count()));
                if (!check.is_solved()) {
                    ui.text(check.task().prompt.in(language));
                } else {
                    ui.text(check.is_passed()
                                ? language.tr("Right at once. You can skip the lessons on this.")
                                : language.tr("You found it. A lesson will make it sure."));
                }
            });
        },
        [&] {
            if (check.is_solved()
                    ? ui.button(language.tr_in("today", "Continue"), ButtonKind::Primary)
                    : ui.button(language.tr("I do not know this yet"))) {
                check.advance();
            }
        });
}

}  // namespace ferz
