#pragma once

#include <string>

#include "opponent/characters.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What the player did with the controls.
struct LevelChange {
    std::optional<int> rating;
    std::optional<bool> matches;
    bool drops_character = false;
};

/// The computer's level, and who plays at it.
struct LevelShown {
    int rating = 0;
    bool matches = false;
    std::optional<Character> character;
    /// The name of the guest engine; empty for Ferz.
    std::string guest;
};

/// The level's slider and words, and "Match my level".
LevelChange draw_level(Widgets& ui, LevelShown level);

}  // namespace ferz
