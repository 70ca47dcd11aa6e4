#pragma once

#include <span>
#include <variant>
#include <vector>

#include "coach/classics.hpp"
#include "coach/lesson.hpp"
#include "small_games/small_game.hpp"

namespace ferz {

struct RoadStop {
    LessonSection stage;
    std::variant<const Lesson*, const SmallGame*, const Classic*, Character> what;
};

/// The lessons in order, each followed by the small games, classic games and opponents that it
/// prepares for.
std::vector<RoadStop> road_through(std::span<const Lesson> course);

}  // namespace ferz
