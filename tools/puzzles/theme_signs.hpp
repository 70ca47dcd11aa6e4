#pragma once

#include <vector>

#include "puzzles/puzzle.hpp"

namespace ferz {

/// Whether the men stand as one of the wanted themes needs. It knows the x-ray, interference and
/// under-promotion, and takes a few looks at bitboards.
bool has_shape_of(PuzzleThemes wanted, const Position& start);

/// The checks and captures that seem to answer `move` with a combination on one of these themes.
/// It takes a look at the forcing moves and no search, which is some hundred times quicker.
std::vector<Move> promising_blows(const Position& before, Move move, PuzzleThemes wanted);

}  // namespace ferz
