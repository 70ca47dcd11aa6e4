#pragma once

#include "coach/task_spot.hpp"

namespace ferz {

/// No move where the repertoire has none.
Move repertoire_move(const Task& task, const Position& position);

/// Accepts the repertoire's move and any that is sound. The reply is drawn from those that people
/// of the player's rating choose, as often as they choose them.
Ruling opening_ruling(Analyst& analyst, const TaskSpot& spot, Move move);

}  // namespace ferz
