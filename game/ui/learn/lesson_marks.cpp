#include "ui/learn/lesson_marks.hpp"

namespace ferz {
namespace {

void mark_each(std::vector<Mark>& marks, Bitboard squares, Mark::Shape shape, MarkColor color) {
    for (const Square square : Squares(squares)) {
        marks.push_back(square_mark(shape, square, color));
    }
}

void mark_slip(std::vector<Mark>& marks, const TaskRun& run, const Slip& slip) {
    if (slip.square != NoSquare) {
        marks.push_back(square_mark(Mark::Shape::Cross, slip.square, MarkColor::Red));
    }
    if (slip.answer && run.state() == TaskRun::State::TakingBack) {
        marks.push_back(arrow_mark(slip.answer.from(), slip.answer.to(), MarkColor::Red));
    }
}

}  // namespace

std::vector<Mark> marks_for(const TaskRun& run) {
    const LessonTask& task = run.task();
    std::vector<Mark> marks;
    if (const auto& refusal = run.refusal()) {
        marks = marks_for(*refusal);
    } else if (!run.has_moved()) {
        for (const MoveAttempt arrow : task.arrows) {
            marks.push_back(arrow_mark(arrow.from, arrow.to, MarkColor::Blue));
        }
    }
    if (const auto& slip = run.slip()) {
        mark_slip(marks, run, *slip);
    }
    if (task.goal == TaskGoal::Click) {
        mark_each(marks, task.squares & ~run.squares_left(), Mark::Shape::Circle, MarkColor::Green);
    } else {
        const Bitboard occupied = run.position().occupied();
        mark_each(marks, run.squares_left() & ~occupied, Mark::Shape::Star, MarkColor::Yellow);
        mark_each(marks, run.squares_left() & occupied, Mark::Shape::Circle, MarkColor::Yellow);
    }
    return marks;
}

}  // namespace ferz
