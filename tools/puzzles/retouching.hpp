#pragma once

#include <optional>
#include <vector>

#include "opponent/dice.hpp"
#include "puzzles/puzzle.hpp"

// Small changes to a position from a game, as the author of a book of puzzles makes them. Each is
// to the men of the solver, who is not to move.
namespace ferz {

/// Nothing if the lot falls on a square where the piece is out of place or could be won.
std::optional<Position> with_a_piece_moved(const Position& position, Dice& dice);

/// As if the queen had been given up to bring a pawn to the seventh rank.
std::optional<Position> with_pawn_for_queen(const Position& position, Dice& dice);

/// Each lacks one man that stays put in the solution. Those nearest in worth to `lead` come first.
std::vector<Position> with_an_idle_man_off(const PuzzleLine& line, int lead);

}  // namespace ferz
