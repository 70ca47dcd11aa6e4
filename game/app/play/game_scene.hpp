#pragma once

#include "board/scene.hpp"
#include "store/settings.hpp"

namespace ferz {

/// The name given, or else "You", "Computer", "White" or "Black".
std::string player_name(const Language& language, const GameRecord& game, Color side);

/// The live game as the board shows it: with names, and the marks that its comments hold.
BoardScene game_scene(const LiveGame& game, Instant now, const Language& language,
                      const Settings& settings);

}  // namespace ferz
