#pragma once

#include <cstdint>
#include <functional>

#include "opponent/game_so_far.hpp"
#include "opponent/player_rating.hpp"

namespace ferz {

/// Given the game and its seed, the move; or no move to resign.
using Mover = std::function<Move(const GameSoFar&, std::uint64_t)>;

/// The game's opponent at this rating, with no pause. Full strength gets a tenth of a second.
Mover level_mover(int rating);

/// Takes a mate in one or a free piece when it has one, and otherwise moves at random.
Move novice_move(const GameSoFar& game, std::uint64_t seed);

/// How `player` fares in one game. A draw that could be claimed ends it.
PlayerResult play_game(const Mover& player, const Mover& rival, Color side, std::uint64_t seed,
                       const Position& start = Position::start());

}  // namespace ferz
