#pragma once

#include <memory>
#include <optional>

#include "app/board_owner.hpp"
#include "app/services.hpp"
#include "coach/task_runner.hpp"

namespace ferz {

/// Puts a task on the board and gives its runner input, time and sound. Lessons, puzzles and
/// retries all go through it.
class TaskBoard : public BoardOwner {
public:
    /// Only once a task has been begun.
    const TaskRunner& runner() const { return *runner_; }
    bool is_solved() const { return runner_ && runner_->state() == TaskRunner::State::Solved; }
    /// What there is to say of the last try, if anything.
    std::string feedback() const;

    void ask_for_hint() { runner_->ask_for_hint(); }
    void restart() { runner_->restart(); }
    void show_again() { runner_->show_again(services.pulse.now()); }

    /// Nothing moves while another screen is on show.
    void update();

    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    void on_square(Square square) override;

protected:
    TaskBoard(const Services& shared, Screen screen) : services(shared), screen_(screen) {}

    /// The rating chooses the replies in an opening. With none, it is the level in the settings.
    void begin(Task task, std::optional<int> rating = std::nullopt);
    virtual void on_solved() = 0;

    const Services& services;

private:
    void take_events();

    Screen screen_;
    std::unique_ptr<TaskRunner> runner_;
};

}  // namespace ferz
