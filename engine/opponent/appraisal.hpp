#pragma once

#include "rules/position.hpp"
#include "search/score.hpp"

namespace ferz {

/// What the side to move stands to gain, by a club player's rules of thumb, with a pawn at 100.
/// It shares no weight with the engine's evaluation, which may thus change and leave the levels be.
Score appraise(const Position& position);

}  // namespace ferz
