#pragma once

#include "eval/centipawns.hpp"
#include "rules/position.hpp"

namespace ferz {

/// What is left of a score for the side to move, once the endings are allowed for in which more
/// material does not win. A rule shrinks the score and seldom zeroes it, so that the better side
/// still presses, and the search still finds the exceptions.
Score allowing_for_drawn_endings(const Position& position, Score score);

/// An advantage fades as the fifty-move rule comes nearer: slowly at first, and at last to nothing.
Score allowing_for_fifty_moves(const Position& position, Score score);

}  // namespace ferz
