#pragma once

#include "rules/position.hpp"

namespace ferz {

/// For a position of two kings and one pawn: whether the pawn's side wins with best play.
bool king_and_pawn_wins(const Position& position);

}  // namespace ferz
