#pragma once

#include <ostream>
#include <string>

#include "text/language.hpp"

namespace ferz {

/// Prints the game's puzzles as CSV. Returns the exit status.
int run_puzzles(const Language& language, std::ostream& output);

/// Prints our rating of each puzzle in a CSV file, or in standard input for "-". A bad row is
/// reported and the others are still rated. Returns the exit status.
int run_puzzle_rating(const std::string& path, const Language& language, std::ostream& output);

}  // namespace ferz
