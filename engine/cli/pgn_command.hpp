#pragma once

#include <string>

#include "text/language.hpp"

namespace ferz {

/// Prints each game of a file in export format. Returns the exit status.
int run_pgn(const std::string& path, const Language& language);

}  // namespace ferz
