#pragma once

#include <string>
#include <string_view>

#include "notation/san.hpp"
#include "rules/bitboard.hpp"
#include "text/language.hpp"
#include "text/noun.hpp"

namespace ferz {

/// In lower case: "knight", "конь".
Noun piece_name(const Language& language, PieceType type);

/// Those in which the language writes moves, or the English ones if Ferz has none for it.
PieceLetters own_letters(const Language& language);

/// "White", "Белые".
const char* side_name(const Language& language, Color color);

/// "e7, f8 and g8".
std::string square_list(const Language& language, Bitboard squares);

/// For a sentence that begins with a name.
std::string capitalized(std::string text);

/// For a title inside a sentence. A language that keeps its capital there writes the slot {Title}.
std::string uncapitalized(std::string text);

}  // namespace ferz
