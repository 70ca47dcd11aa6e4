#pragma once

#include "app/actions.hpp"
#include "opponent/player_rating.hpp"
#include "ui/games/library_page.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The library, the score against each level, and the ways in and out.
void draw_games_page(Widgets& ui, GamesTab& models, const Actions& actions);

}  // namespace ferz
