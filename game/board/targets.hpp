#pragma once

#include "board/scene.hpp"

namespace ferz {

/// Whether the player may pick up the piece on this square.
bool can_pick_up(const BoardScene& scene, Square square);

/// Where that piece may go: lawfully on its own turn, and by its shape alone as a premove.
/// A king that can castle has both its destination and its rook.
Bitboard targets_of(const BoardScene& scene, Square from);

}  // namespace ferz
