#pragma once

#include <string>
#include <vector>

#include "app/learn/school.hpp"
#include "app/learn/task_board.hpp"
#include "coach/starting_point.hpp"
#include "store/day_book.hpp"

namespace ferz {

/// A few positions that show which lessons a player may skip. Nothing is stored before the last.
class LevelCheck : public TaskBoard {
public:
    LevelCheck(const Services& shared, School& school, DayBook& days)
        : TaskBoard(shared), school_(school), days_(days) {}

    /// False if no check is due at this level.
    bool open(int level);

    std::size_t index() const { return index_; }
    std::size_t count() const { return probes_.size(); }
    const LessonTask& task() const { return *probes_.at(index_).task; }
    /// Solved at the first try, and with no hint.
    bool is_passed() const { return is_solved() && runner().is_flawless() && !broke_a_rule_; }

    /// Solved or not.
    void advance() override;
    void on_move(MoveAttempt attempt) override;

private:
    void ask(std::size_t index);
    void finish();
    void on_solved() override {}

    School& school_;
    DayBook& days_;
    int level_ = 0;
    std::vector<LevelProbe> probes_;
    std::size_t index_ = 0;
    bool broke_a_rule_ = false;
    std::vector<std::string> known_;
};

}  // namespace ferz
