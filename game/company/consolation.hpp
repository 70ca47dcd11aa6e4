#pragma once

#include <string>

#include "play/game_record.hpp"
#include "text/language.hpp"

namespace ferz {

/// The best thing that `side` did in the game, as the board shows it. Empty if there is nothing.
std::string thing_done_well(const Language& language, const GameTree& tree, Color side);

/// A kind word for the loser, with that thing.
std::string consolation(const Language& language, const GameRecord& game, Color loser);

}  // namespace ferz
