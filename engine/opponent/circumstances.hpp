#pragma once

#include "opponent/request.hpp"
#include "opponent/speed.hpp"
#include "opponent/style.hpp"

namespace ferz {

/// A game with no clock is a slow one.
Speed speed_in(const OpponentRequest& request);

/// A level's style as this turn changes it. A win that drags on and a book ending make the player
/// sit up, and short time makes it hasty.
Style in_the_circumstances(Style style, const OpponentRequest& request);

}  // namespace ferz
