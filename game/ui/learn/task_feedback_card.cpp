#include "ui/learn/task_feedback_card.hpp"

namespace ferz {

void draw_task_feedback(Widgets& ui, TaskBoard& board) {
    const std::optional<TaskFeedback>& feedback = board.runner().feedback();
    if (!feedback) {
        return;
    }
    ui.card(feedback->is_wrong() ? Tone::Warning : Tone::Accent, [&] {
        ui.text(board.feedback());
        if (board.runner().can_show_again() && ui.link(ui.language().tr("Show me"))) {
            board.show_again();
        }
    });
}

}  // namespace ferz
