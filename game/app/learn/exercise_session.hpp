#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/learn/task_board.hpp"

namespace ferz {

/// Problems to solve one after another.
struct ExerciseSet {
    std::vector<Problem> problems;
    std::function<void(std::size_t index, bool flawless)> on_solved;
};

/// The player's mistakes, to try again.
class ExerciseSession : public TaskBoard {
public:
    explicit ExerciseSession(const Services& shared) : TaskBoard(shared) {}

    /// Does nothing for an empty set.
    void open(ExerciseSet set);

    const ExerciseSet& set() const { return set_; }
    std::size_t index() const { return index_; }
    bool is_last() const { return index_ + 1 == set_.problems.size(); }
    std::string prompt() const;
    /// What the solution was, once it is found.
    std::string conclusion() const;

    /// To the next problem, solved or not, and after the last one back.
    void advance() override;

private:
    const Problem& problem() const { return set_.problems[index_]; }
    void start(std::size_t index);
    void on_solved() override { set_.on_solved(index_, runner().is_flawless()); }

    ExerciseSet set_;
    std::size_t index_ = 0;
};

}  // namespace ferz
