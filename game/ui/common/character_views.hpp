#pragma once

#include <optional>

#include "play/ladder.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The portrait, with a star or a tick in its corner if the character has been beaten.
void draw_portrait(Widgets& ui, Rect box, const Character& character, Trophy trophy);

/// A portrait with the name, the rating and a sentence beside it.
void draw_character(Widgets& ui, const Character& character, Trophy trophy, std::string_view words);

/// Every character, weakest first. Returns the one that was pressed.
std::optional<Character> draw_character_grid(Widgets& ui, const Ladder& ladder,
                                             const std::optional<Character>& chosen);

}  // namespace ferz
