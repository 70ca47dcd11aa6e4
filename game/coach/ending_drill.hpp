#pragma once

#include "coach/task_spot.hpp"

namespace ferz {

/// Judges a move that ends the game, or lets the opponent claim that it is over.
std::optional<Ruling> ending_at_sight(const TaskSpot& spot, Move move);

/// Accepts any move that keeps the result, and answers with the most testing one. A win is done at
/// the mate if the king was bare from the start, and otherwise once only such a mate is left.
Ruling ending_ruling(Analyst& analyst, const TaskSpot& spot, Move move);

/// The engine's choice for the player.
Move ending_move(Analyst& analyst, const TaskSpot& spot);

}  // namespace ferz
