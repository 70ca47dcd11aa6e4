#pragma once

#include "puzzles/puzzle.hpp"

namespace ferz {

/// Whether a move may walk into this theme, by a look at the board and no search. Only the themes
/// that games seldom bring about have such signs.
bool shows_signs_of(PuzzleTheme theme, const Position& before, Move move);

}  // namespace ferz
