#pragma once

#include <string>

#include "text/language.hpp"

namespace ferz {

/// Prints each game of a file reviewed, as PGN or as a line of JSON. Returns the exit status.
int run_review(const std::string& path, bool as_json, const Language& language);

}  // namespace ferz
