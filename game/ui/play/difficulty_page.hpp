#pragma once

#include "app/play/computer_opponent.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The level of the game in hand, or else of the next.
void draw_opponent_level(Widgets& ui, ComputerOpponent& opponent);

void draw_difficulty_page(Widgets& ui, ComputerOpponent& opponent, Navigator& navigator);

}  // namespace ferz
