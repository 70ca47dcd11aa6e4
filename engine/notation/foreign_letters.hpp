#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "notation/pgn_token.hpp"
#include "notation/reading_options.hpp"

/// Moves whose pieces have the Latin letters of a language other than English.
namespace ferz {

/// Each Latin capital that names a piece in these moves, once.
std::string piece_capitals(std::span<const PgnToken> movetext);

bool has_all_letters(const LetterSet& set, std::string_view capitals);

/// The move with English letters. Nothing if it has a letter that is not in the set.
std::optional<std::string> in_english_letters(std::string_view move, const LetterSet& set);

}  // namespace ferz
