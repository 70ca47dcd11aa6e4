#pragma once

#include <cstddef>
#include <string_view>

/// What books and web pages put among moves, and PGN does not. Each function looks at the start of
/// a text.
namespace ferz {

/// A bracket with a move or its number after it, and not a tag's name.
bool starts_bracketed_variation(std::string_view text);

/// The bytes of a time or a score: "12s", "1.2s", "0:05", "+0.35", "0.20/18", "#-3", "[M5]". Or 0.
std::size_t figure_size(std::string_view text);

}  // namespace ferz
