#pragma once

#include "games/rated_games.hpp"
#include "opponent/speed.hpp"

namespace ferz {

inline Speed speed_of(const HumanGame& game) {
    using std::chrono::seconds;
    return game.time_control
               ? speed_of(seconds(game.time_control->base), seconds(game.time_control->increment))
               : Speed::Unknown;
}

}  // namespace ferz
