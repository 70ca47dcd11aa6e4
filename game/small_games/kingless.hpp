#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "small_games/bout.hpp"

// A Position always has both kings, so the games that have none keep a plain Placement.
namespace ferz {

/// From the first field of a FEN.
Placement placement_of(std::string_view ranks);

Bitboard squares_of(const Placement& pieces, Color side);

/// The player is White, and may make `moves`.
BoardScene kingless_scene(const Placement& pieces, std::vector<Move> moves, Move last_move);

/// For a move that the piece's own way of moving does not allow.
std::string misstep_text(const Language& language, const Placement& pieces, MoveAttempt attempt);

}  // namespace ferz
