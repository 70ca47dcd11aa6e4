#include "ui/learn/task_feedback_card.hpp"

#include "ui/common/prose.hpp"

namespace ferz {

void draw_task_feedback(Widgets& ui, TaskBoard& board, Dictionary* dictionary) {
    const std::optional<TaskFeedback>& feedback = board.runner().feedback();
    if (!feedback) {
        return;
    }
    ui.card(feedback->is_wrong() ? Tone::Warning : Tone::Accent, [&] {
        dictionary != nullptr ? draw_prose(ui, *dictionary, board.feedback())
                              : ui.text(board.feedback());
        if (board.runner().can_show_again() && ui.link(ui.language().tr("Show me"))) {
            board.show_again();
        }
    });
}

}  // namespace ferz
