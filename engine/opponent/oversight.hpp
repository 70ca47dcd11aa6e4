#pragma once

#include <functional>
#include <vector>

#include "opponent/intuition.hpp"

namespace ferz {

/// What `look` finds on a board that lacks each enemy piece with the chance `blindness`, less the
/// moves that the real board forbids. There is an idea unless the game is over.
std::vector<Idea> with_oversights(const GameSoFar& game, double blindness, Dice& dice,
                                  const std::function<std::vector<Idea>(const GameSoFar&)>& look);

}  // namespace ferz
