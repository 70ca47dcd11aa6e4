#pragma once

#include <span>
#include <string_view>

#include "insights/played_game.hpp"

namespace ferz {

/// Draws players by lot from real games, plants a weakness in some, and prints how often the report
/// leads with it, and how often it claims one of a player who has none.
void print_planted_check(std::span<const PlayedGame> games, std::string_view norms_table);

}  // namespace ferz
