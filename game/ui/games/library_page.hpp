#pragma once

#include "app/games/games_tab.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The button that has the games reviewed, and the progress of that. Nothing once all are.
void draw_review_all(Widgets& ui, ReviewAll& review, ButtonKind kind);

/// The list of the player's games, with all that can be done to them.
void draw_library_page(Widgets& ui, GamesTab& models);

}  // namespace ferz
