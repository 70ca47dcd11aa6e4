#pragma once

#include <cstdint>
#include <functional>

#include "stock.hpp"

namespace ferz {

/// Sets up `samples` positions of each practical ending by lot, and hands on those in which only
/// one move after another wins or draws, up to a point that can be named. It takes `quota` at most
/// of one theme, goal and material, and more of the pawn endings. They are added to the stock.
void mine_endings(PuzzleStock& stock, int quota, std::uint64_t seed, std::uint64_t samples,
                  const std::function<void(const Puzzle&)>& on_puzzle);

}  // namespace ferz
