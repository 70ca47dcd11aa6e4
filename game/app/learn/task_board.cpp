#include "app/learn/task_board.hpp"

#include "coach/task_scene.hpp"
#include "coach/task_words.hpp"

namespace ferz {

std::string TaskBoard::feedback() const {
    return runner_->feedback()
               ? feedback_text(services.coach_words().reading(runner_->spot().setting.rating >=
                                                              notation_rating),
                               *runner_->feedback())
               : "";
}

void TaskBoard::go_on_if_due() {
    if (awaits_enter()) {
        advance();
    }
}

void TaskBoard::on_update() {
    runner_->update(services.pulse.now());
    take_events();
    if (const std::optional<Instant> due = runner_->next_update(services.pulse.now())) {
        services.pulse.wake_at(*due);
    }
    if (runner_->is_thinking()) {
        services.pulse.await_work();
    }
}

std::optional<BoardScene> TaskBoard::scene() const {
    return runner_ ? std::optional(scene_of(*runner_)) : std::nullopt;
}

void TaskBoard::on_move(MoveAttempt attempt) {
    runner_->play(attempt, services.pulse.now());
    take_events();
}

void TaskBoard::on_square(Square square) {
    runner_->click(square);
    take_events();
}

void TaskBoard::begin(Task task, std::optional<int> rating) {
    runner_ = std::make_unique<TaskRunner>(
        services.executor, std::move(task),
        TaskSetting{.seed = services.random(),
                    .rating = rating.value_or(services.settings().rating)});
}

void TaskBoard::take_events() {
    for (const TaskEvent& event : runner_->take_events()) {
        if (event.kind == TaskEvent::Kind::Moved) {
            services.voice.announce(event.before, event.move);
        } else if (event.kind == TaskEvent::Kind::WentWrong) {
            services.voice.speak(feedback());
        } else {
            services.voice.play(Cue::Success);
            on_solved();
        }
    }
}

}  // namespace ferz
