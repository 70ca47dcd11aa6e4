#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "opponent/characters.hpp"
#include "opponent/game_so_far.hpp"
#include "opponent/opponent.hpp"
#include "opponent/player_rating.hpp"

namespace ferz {

/// Given the game and its seed, the move; or no move to resign.
using Mover = std::function<Move(const GameSoFar&, std::uint64_t)>;

/// The game's opponent at this rating, with no pause. Full strength gets a tenth of a second.
/// Two sides of one rating save time by sharing an `opponent`, which changes no move.
Mover level_mover(int rating, const std::optional<Character>& character = {},
                  const std::shared_ptr<Opponent>& opponent = std::make_shared<Opponent>());

/// Takes a mate in one or a free piece when it has one, and otherwise moves at random.
Move novice_move(const GameSoFar& game, std::uint64_t seed);

/// "+3 =1 -2, 58.3% ± 18.3"
std::string describe_score(const ResultTally& score);

/// A match game from the start. Between levels that calculate endings at length, a short
/// calculation gives the result once six men are left.
PlayerResult play_match_game(const Mover& player, const Mover& rival, int lower_rating, int number);

/// How `player` fares in one game. A draw that could be claimed ends it.
PlayerResult play_game(const Mover& player, const Mover& rival, Color side, std::uint64_t seed,
                       const Position& start = Position::start(), int men_at_verdict = 0);

}  // namespace ferz
