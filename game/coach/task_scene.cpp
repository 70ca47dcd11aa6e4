#include "coach/task_scene.hpp"

#include "analysis/arrows.hpp"

namespace ferz {
namespace {

using RunnerState = TaskRunner::State;

void mark_squares(std::vector<Mark>& marks, Bitboard squares, Mark::Shape shape, MarkColor color) {
    for (const Square square : Squares(squares)) {
        marks.push_back(square_mark(shape, square, color));
    }
}

void mark_aims(std::vector<Mark>& marks, const TaskRunner& runner) {
    const Task& task = runner.task();
    const Bitboard left = runner.spot().squares_left;
    if (task.goal == TaskGoal::Click) {
        mark_squares(marks, task.squares & ~left, Mark::Shape::Circle, MarkColor::Green);
    } else {
        const Bitboard occupied = runner.position().occupied();
        mark_squares(marks, left & ~occupied, Mark::Shape::Star, MarkColor::Yellow);
        mark_squares(marks, left & occupied, Mark::Shape::Circle, MarkColor::Yellow);
    }
    const bool shows_refusal = runner.feedback() && runner.feedback()->refusal;
    if (runner.state() != RunnerState::Asking || runner.has_moved() || shows_refusal) {
        return;
    }
    for (const MoveAttempt arrow : task.arrows) {
        marks.push_back(arrow_mark(arrow.from, arrow.to, MarkColor::Blue));
    }
    if (task.mistake) {
        marks.push_back(move_arrow(task.mistake, MarkColor::Red, true));
    }
}

// The answer is drawn before it is played, and what it attacks once it is.
void mark_answer(std::vector<Mark>& marks, const TaskRunner& runner, const TaskFeedback& feedback) {
    const Position tried = feedback.position.after(feedback.tried);
    if (runner.position() == tried) {
        marks.push_back(move_arrow(feedback.answer.front(), MarkColor::Red));
        return;
    }
    marks.push_back(move_arrow(runner.last_move(), MarkColor::Red, true));
    if (feedback.judgement && runner.position() == tried.after(feedback.answer.front())) {
        for (const CommentMark& mark : arrows_for(*feedback.judgement)) {
            if (mark.colour == CommentMark::Colour::Yellow) {
                marks.push_back({mark.from == mark.to ? Mark::Shape::Circle : Mark::Shape::Arrow,
                                 mark.from, mark.to, MarkColor::Yellow});
            }
        }
    }
}

void mark_feedback(std::vector<Mark>& marks, const TaskRunner& runner,
                   const TaskFeedback& feedback) {
    if (feedback.refusal) {
        const std::vector<Mark> cause = marks_for(*feedback.refusal);
        marks.insert(marks.end(), cause.begin(), cause.end());
    } else if (feedback.kind == TaskFeedback::Kind::WrongSquare) {
        marks.push_back(square_mark(Mark::Shape::Cross, feedback.square, MarkColor::Red));
    } else if (feedback.model && runner.state() != RunnerState::Asking) {
        marks.push_back(move_arrow(feedback.model, MarkColor::Blue, true));
    } else if (runner.state() == RunnerState::Refuting && !feedback.answer.empty()) {
        mark_answer(marks, runner, feedback);
    }
}

Mark hint_mark(const Position& position, MoveAttempt hint, int steps) {
    if (hint.from == hint.to) {
        // A piece would hide a star.
        return position.piece_on(hint.to) == NoPiece
                   ? square_mark(Mark::Shape::Star, hint.to, MarkColor::Yellow)
                   : square_mark(Mark::Shape::Circle, hint.to, MarkColor::Blue);
    }
    return steps == 1 ? square_mark(Mark::Shape::Circle, hint.from, MarkColor::Green)
                      : arrow_mark(hint.from, hint.to, MarkColor::Green);
}

}  // namespace

BoardScene scene_of(const TaskRunner& runner) {
    const bool is_asking = runner.state() == RunnerState::Asking;
    const bool moves = is_asking && runner.task().goal != TaskGoal::Click;
    BoardScene scene = scene_of(runner.position(), moves ? Handling::Move : Handling::Locked,
                                runner.player(), runner.last_move());
    scene.asks_promotion = true;
    mark_aims(scene.marks, runner);
    if (runner.feedback()) {
        mark_feedback(scene.marks, runner, *runner.feedback());
    }
    if (is_asking && runner.hint()) {
        scene.marks.push_back(hint_mark(runner.position(), *runner.hint(), runner.hint_steps()));
    }
    return scene;
}

}  // namespace ferz
