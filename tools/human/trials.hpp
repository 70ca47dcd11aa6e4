#pragma once

#include "opponent/style.hpp"

// For calibrate.py. Each prints a line for each game on standard input, and returns false if one
// has an illegal move. A game is a line: its seconds at the start or 0 for no clock, its increment,
// and its UCI moves.
namespace ferz {

/// The move, chance and misgiving of each candidate.
bool print_deliberations(int rating, const Style& style);

/// A move drawn by lot.
bool print_choices(int rating, const Style& style);

}  // namespace ferz
