#pragma once

#include "cli/pgn_input.hpp"
#include "text/language.hpp"

namespace ferz {

/// Prints each game of a file in export format. Returns the exit status.
int run_pgn(const GameFile& file, const Language& language);

}  // namespace ferz
