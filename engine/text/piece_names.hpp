#pragma once

#include <string>
#include <string_view>

#include "rules/bitboard.hpp"
#include "text/language.hpp"

namespace ferz {

/// The role of a noun in its sentence. English ignores it.
enum class Case { Nominative, Genitive, Dative, Accusative, Instrumental };

/// In lower case: "knight", "коня".
const char* piece_name(const Language& language, PieceType type, Case role = Case::Nominative);

/// Whether Russian adjectives and past tenses agree with the piece in the feminine.
constexpr bool is_feminine(PieceType type) {
    return type == Pawn || type == Rook;
}

/// "White", "Белые".
const char* side_name(const Language& language, Color color);

/// "e7, f8 and g8".
std::string square_list(const Language& language, Bitboard squares);

/// For a sentence that begins with a name. Handles Latin and Cyrillic letters.
std::string capitalized(std::string text);

}  // namespace ferz
