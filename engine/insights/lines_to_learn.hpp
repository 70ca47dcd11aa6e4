#pragma once

#include <span>
#include <vector>

#include "rules/game_tree.hpp"

namespace ferz {

/// The few lines of the book that the player meets most in these games, the commonest first. Each
/// follows a game while the book vouches for the player's moves, goes on with the book's main line,
/// and ends with a move of `side`.
std::vector<std::vector<Move>> lines_to_learn(std::span<const GameTree> games, Color side);

}  // namespace ferz
