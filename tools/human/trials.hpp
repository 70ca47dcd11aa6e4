#pragma once

#include "opponent/style.hpp"

// For calibrate.py. Each prints a line for each line of UCI moves on standard input, and returns
// false if one has an illegal move.
namespace ferz {

/// The move, chance and misgiving of each candidate.
bool print_deliberations(int rating, const Style& style);

/// A move drawn by lot.
bool print_choices(int rating, const Style& style);

}  // namespace ferz
