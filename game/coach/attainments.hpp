#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "coach/lesson.hpp"
#include "small_games/small_game.hpp"

namespace ferz {

/// Counts that only ever grow: the tasks solved by lesson id, and others under the keys below.
using SolvedTasks = std::map<std::string, std::size_t>;

std::string stars_key(const SmallGame& game, std::size_t round);
std::string known_key(const Lesson& lesson);

/// Reads those counts.
class Attainments {
public:
    explicit Attainments(const SolvedTasks& counts) : counts_(counts) {}

    std::size_t count(const std::string& key) const;

    /// Counted from the first task; never more than the lesson has.
    std::size_t solved(const Lesson& lesson) const;
    bool is_finished(const Lesson& lesson) const { return solved(lesson) == lesson.tasks.size(); }

    /// The best so far; 0 until the round is won.
    int stars(const SmallGame& game, std::size_t round) const;
    int stars(const SmallGame& game) const;
    std::size_t rounds_won(const SmallGame& game) const;

private:
    const SolvedTasks& counts_;
};

}  // namespace ferz
