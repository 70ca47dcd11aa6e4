#pragma once

#include <functional>
#include <span>
#include <string>

#include "insights/played_game.hpp"

namespace ferz {

/// Gives the table of norms that these reviewed games make.
using NormsFitter = std::function<std::string(std::span<const PlayedGame>)>;

/// Draws players by lot from real games, plants a weakness in some, and prints how often the report
/// leads with it, and how often it claims one of a player who has none. Each player is compared
/// with norms that are fitted on the other games. `sides` has both sides of each game, one after
/// the other.
void print_planted_check(std::span<const PlayedGame> sides, const NormsFitter& fit);

}  // namespace ferz
