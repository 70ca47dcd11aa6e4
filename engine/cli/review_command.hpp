#pragma once

#include "cli/pgn_input.hpp"
#include "text/language.hpp"

namespace ferz {

/// Prints each game of a file reviewed, as PGN or as a line of JSON. Returns the exit status.
int run_review(const GameFile& file, bool as_json, const Language& language);

}  // namespace ferz
