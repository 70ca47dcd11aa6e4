#pragma once

#include <string>

#include "widgets/widgets.hpp"

namespace ferz {

/// What the player did with the controls.
struct LevelChange {
    std::optional<int> rating;
    std::optional<bool> matches;
};

/// The level's slider and words, and "Match my level". `guest` names the engine that would play.
LevelChange draw_level(Widgets& ui, int rating, bool matches, const std::string& guest);

}  // namespace ferz
