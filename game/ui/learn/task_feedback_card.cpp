#include "ui/learn/task_feedback_card.hpp"

#include "ui/common/prose.hpp"

namespace ferz {

void draw_task_feedback(Widgets& ui, TaskBoard& board, GlossaryLookup* glossary) {
    const std::optional<TaskFeedback>& feedback = board.runner().feedback();
    if (!feedback) {
        return;
    }
    ui.card(feedback->is_wrong() ? Tone::Warning : Tone::Accent, [&] {
        glossary != nullptr ? draw_prose(ui, *glossary, board.feedback())
                            : ui.text(board.feedback());
        if (board.runner().can_show_again() && ui.link(ui.language().tr("Show me"))) {
            board.show_again();
        }
    });
}

bool draw_hint_or_skip(Widgets& ui, TaskBoard& board) {
    const Language& language = ui.language();
    const TaskRunner& runner = board.runner();
    const char* hint = runner.hint_steps() == 0 ? language.tr("Hint") : language.tr("Which move?");
    const auto pressed = ui.buttons({{.label = hint, .enabled = runner.can_hint(), .icon = "hint"},
                                     {language.tr_in("exercise", "Skip")}});
    if (pressed == 0) {
        board.ask_for_hint();
    }
    return pressed == 1;
}

}  // namespace ferz
