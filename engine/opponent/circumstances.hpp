#pragma once

#include "opponent/request.hpp"
#include "opponent/style.hpp"

namespace ferz {

/// A level's style as this turn changes it. A win that drags on and a book ending make the player
/// sit up, and short time makes it hasty.
Style in_the_circumstances(Style style, const OpponentRequest& request);

}  // namespace ferz
