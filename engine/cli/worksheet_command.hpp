#pragma once

#include <iosfwd>

#include "cli/pgn_input.hpp"
#include "text/language.hpp"

namespace ferz {

/// Prints the positions of a file as a page of HTML. Returns the exit status.
int run_worksheet(const GameFile& file, const Language& language, std::ostream& output);

}  // namespace ferz
