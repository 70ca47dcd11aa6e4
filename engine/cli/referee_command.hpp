#pragma once

#include <iosfwd>

#include "rules/types.hpp"
#include "text/language.hpp"

namespace ferz {

/// Answers each line of `input`, a position and moves, with one flushed line of JSON.
/// `variant` applies to positions whose FEN does not tell it. Returns the exit status.
int run_referee(std::istream& input, std::ostream& output, Variant variant,
                const Language& language);

}  // namespace ferz
