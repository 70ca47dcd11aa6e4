#pragma once

#include <memory>
#include <optional>

#include "app/services.hpp"
#include "app/task_screen.hpp"
#include "coach/task_runner.hpp"

namespace ferz {

/// Puts a task on the board and gives its runner input, time and sound. Lessons, puzzles and
/// retries all go through it.
class TaskBoard : public TaskScreen {
public:
    /// Only once a task has been begun.
    const TaskRunner& runner() const { return *runner_; }
    bool is_solved() const { return runner_ && runner_->state() == TaskRunner::State::Solved; }
    /// What there is to say of the last try, if anything.
    virtual std::string feedback() const;

    void ask_for_hint() override { runner_->ask_for_hint(); }
    void restart() { runner_->restart(); }
    void show_again() { runner_->show_again(services.pulse.now()); }

    /// To the next task, or after the last one away.
    virtual void advance() = 0;

    void on_update() override;
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    void on_square(Square square) override;

protected:
    explicit TaskBoard(const Services& shared) : services(shared) {}

    /// The rating chooses the replies in an opening, and whether moves are told in notation. With
    /// none, it is the level in the settings.
    void begin(Task task, std::optional<int> rating = std::nullopt);
    virtual void on_solved() = 0;
    virtual bool awaits_enter() const { return is_solved(); }

    const Services& services;

private:
    void go_on_if_due() override;
    void take_events();

    std::unique_ptr<TaskRunner> runner_;
};

}  // namespace ferz
