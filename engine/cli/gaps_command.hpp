#pragma once

#include <iosfwd>

#include "cli/pgn_input.hpp"

namespace ferz {

struct GapsRequest {
    Color side = White;
    int rating = 0;
    bool as_json = false;
};

/// Prints the replies that the repertoire in a file has no answer to. Returns the exit status.
int run_gaps(const GameFile& file, const GapsRequest& request, const Language& language,
             std::ostream& output);

}  // namespace ferz
