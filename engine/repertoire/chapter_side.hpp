#pragma once

#include <optional>

#include "notation/pgn_game.hpp"

namespace ferz {

/// The colour that a chapter with no Orientation tag seems to prepare: the one that its name starts
/// or ends with, apart from "against …", or else the one against which its lines branch. Nothing if
/// neither tells.
std::optional<Color> likely_side_of(const PgnGame& game);

}  // namespace ferz
