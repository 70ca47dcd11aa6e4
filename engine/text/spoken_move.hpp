#pragma once

#include <string>

#include "rules/position.hpp"
#include "text/language.hpp"

namespace ferz {

/// Spelt so that a voice reads it as players do.
std::string spoken_square(const Language& language, Square square);

/// A legal move in words for a speech synthesiser. It names both squares, so that the game can be
/// followed without looking.
std::string spoken_move(const Language& language, const Position& before, Move move);

}  // namespace ferz
