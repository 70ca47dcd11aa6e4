#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/learn/school.hpp"
#include "app/learn/task_board.hpp"
#include "app/play/new_game_form.hpp"
#include "app/play/rater.hpp"
#include "store/day_book.hpp"

namespace ferz {

/// The lesson that the player is in, task by task.
class LessonSession : public TaskBoard {
public:
    LessonSession(const Services& shared, School& school, DayBook& days, NewGameForm& form,
                  const Rater& rater)
        : TaskBoard(shared), school_(school), days_(days), form_(form), rater_(rater) {}

    /// Shows the lesson at its first unsolved task. An unknown id does nothing.
    void open(std::string_view id);
    /// The same, but its end leads back to the day's plan.
    void open_alone(std::string_view id);
    /// In the player's language; empty for an unknown id.
    std::string title_of(std::string_view id) const;

    const Lesson& lesson() const { return lessons_.front(); }
    std::size_t task_index() const { return task_; }
    const LessonTask& task() const { return lesson().tasks.at(task_); }
    bool is_last_task() const { return task_ + 1 == lesson().tasks.size(); }
    bool is_last_lesson() const { return lessons_.size() == 1; }
    bool is_alone() const { return is_alone_; }
    bool ends_section() const;
    /// The task just solved was the last that the player lacked of the rules.
    bool completes_rules() const { return completes_rules_; }
    /// The squares' names are taught after the rules.
    bool names_squares() const { return lesson().section != LessonSection::Rules; }
    /// For a solved task, and never the same for the next.
    const char* cheer() const;
    /// Whether the task plays differently each time, so that it is worth doing again.
    bool is_drill() const { return task().goal == TaskGoal::Opening || task().varies; }
    /// The player's coming move, counted from 1, in a task that lasts a number of moves.
    std::optional<int> move_number() const;

    /// A lesson that is begun from its first task shows its idea first, and waits to be told to
    /// ask.
    bool is_showing() const { return shown_.has_value(); }
    void show_idea();
    void stop_showing() { shown_.reset(); }
    /// The one that this lesson prepares for; null if there is none.
    const SmallGame* small_game() const;

    void advance() override;
    void offer_game() { form_.open(); }
    std::string feedback() const override;
    void on_update() override;
    bool on_key(std::string_view key) override;
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    void on_square(Square square) override;
    void on_browse(int plies) override;

private:
    void start(std::span<const Lesson> lessons, std::size_t task);
    void on_solved() override;

    School& school_;
    DayBook& days_;
    NewGameForm& form_;
    const Rater& rater_;
    /// This lesson, and those that follow it.
    std::span<const Lesson> lessons_;
    std::size_t task_ = 0;
    bool is_alone_ = false;
    bool completes_rules_ = false;
    /// How many moves of the show have been played.
    std::optional<std::size_t> shown_;
    Instant next_move_due_;
};

}  // namespace ferz
