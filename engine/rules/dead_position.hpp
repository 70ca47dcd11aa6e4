#pragma once

#include "rules/position.hpp"

namespace ferz {

/// Whether only kings and pawns remain, no pawn can ever move, and neither king can reach a pawn
/// that it could take. Cautious: some dead positions fail the test, but no live one passes.
bool is_locked_position(const Position& position);

/// False only where no series of legal moves lets `color` give mate.
bool can_still_mate(const Position& position, Color color);

}  // namespace ferz
