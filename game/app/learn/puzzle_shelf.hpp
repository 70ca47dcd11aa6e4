#pragma once

#include <functional>
#include <vector>

#include "app/learn/exercise_session.hpp"
#include "coach/practice_store.hpp"
#include "coach/puzzles.hpp"

namespace ferz {

/// The puzzles, in groups, and which of them are solved.
class PuzzleShelf {
public:
    using Group = std::vector<const Puzzle*>;

    PuzzleShelf(PracticeStore& store, ExerciseSession& exercises)
        : store_(store), exercises_(exercises) {}

    Group group_of(const std::function<bool(const Puzzle&)>& belongs);
    std::size_t solved_in(const Group& group) const;
    void solve(Group group);

private:
    bool is_solved(const Puzzle* puzzle) const;

    PracticeStore& store_;
    ExerciseSession& exercises_;
    /// Read when first needed, to keep them out of the start.
    std::vector<Puzzle> puzzles_;
};

}  // namespace ferz
