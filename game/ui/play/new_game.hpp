#pragma once

#include "store/settings.hpp"

namespace ferz {

/// A game as the settings describe it, from the end of this tree's main line.
GameRecord new_game(const Settings& settings, GameTree start, std::uint64_t seed);

/// The same players, clocks and odds, with colours swapped.
GameRecord rematch_of(const GameRecord& game, std::uint64_t seed);

/// The same players, from an earlier position of their game.
GameRecord game_on_from(const GameRecord& game, NodeId node);

}  // namespace ferz
