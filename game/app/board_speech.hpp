// What the board shows, in words for a player who does not see it.
#pragma once

#include <string>

#include "board/scene.hpp"
#include "text/language.hpp"

namespace ferz {

/// "white pawn", or "empty".
std::string read_occupant(const Language& language, const BoardScene& scene, Square square);

/// "E4: white pawn".
std::string read_square(const Language& language, const BoardScene& scene, Square square);

/// The pieces on a rank, counted from 0.
std::string read_rank(const Language& language, const BoardScene& scene, int rank);

/// "White: king G1; rook A1, F1".
std::string read_pieces(const Language& language, const BoardScene& scene, Color side);

/// With whose turn it is now.
std::string read_last_move(const Language& language, const BoardScene& scene);

/// The arrows, circles and stars. Empty if there are none.
std::string read_marks(const Language& language, const BoardScene& scene);

std::string read_clocks(const Language& language, const BoardScene& scene);

}  // namespace ferz
