#pragma once

#include <span>
#include <string>
#include <vector>

#include "coach/attainments.hpp"

// What a player of some level may skip, and the few positions that check it.
namespace ferz {

/// From these ratings on, a player is taken to know the moves, and then all the rules.
inline constexpr int level_with_the_moves = 500;
inline constexpr int level_with_the_rules = 1000;

/// A task whose solving at the first try stands for some lessons.
struct LevelProbe {
    const LessonTask* task;
    std::span<const Lesson> lessons;
};

/// Counts as 1 once the check for this level has been taken.
std::string level_check_key(int level);

/// None if the check has been taken, or has nothing left to excuse.
std::vector<LevelProbe> probes_due(std::span<const Lesson> course, Attainments attained, int level);

/// Those that are neither finished nor known, in order. Until the check, the level is believed.
std::vector<const Lesson*> lessons_ahead(std::span<const Lesson> course, Attainments attained,
                                         int level);

}  // namespace ferz
