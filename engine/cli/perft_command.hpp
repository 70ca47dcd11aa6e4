#pragma once

#include <iosfwd>
#include <string_view>

#include "rules/position.hpp"
#include "text/language.hpp"

namespace ferz {

inline constexpr int deepest_perft = 32;

/// The count under each move, then their sum.
void print_perft(const Position& position, int depth, std::ostream& output);

/// Returns the exit status.
int run_perft(int depth, std::string_view fen, Variant variant, const Language& language);

}  // namespace ferz
