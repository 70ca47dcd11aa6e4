#pragma once

#include "opponent/characters.hpp"
#include "opponent/style.hpp"
#include "rules/position.hpp"

namespace ferz {

/// How much a temperament likes a legal move: the logarithm of a factor on its chance.
double leaning_toward(Temperament temperament, const Position& position, Move move);

/// The style that makes up for what the leaning costs or gains, so that a character is as strong
/// as its plain level.
Style balanced_for(Temperament temperament, Style style);

}  // namespace ferz
