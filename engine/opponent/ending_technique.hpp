#pragma once

#include "opponent/request.hpp"

namespace ferz {

/// From this rating up, a player knows the solved endings.
inline constexpr int rating_with_technique = 2200;

/// Holds such a player to the quickest wins, or to the moves that draw, if the table is there.
OpponentRequest with_ending_technique(OpponentRequest request);

}  // namespace ferz
