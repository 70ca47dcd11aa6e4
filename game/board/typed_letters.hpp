#pragma once

#include <string>

#include "notation/san.hpp"

namespace ferz {

/// The piece that a typed letter names, small or capital: in `letters`, or else in English or
/// Russian. NoPieceType for any other letter, and for the king.
PieceType promotion_typed(char32_t letter, PieceLetters letters);

/// A move, or its beginning, with the Latin `letters` of its pieces turned into English ones. An
/// English letter that is not among them stays. A small letter names a piece where it could not
/// begin a pawn's move: in Spanish "cf3" is the knight's, and "cd4" the pawn's.
std::string typed_in_english(std::string text, PieceLetters letters);

}  // namespace ferz
