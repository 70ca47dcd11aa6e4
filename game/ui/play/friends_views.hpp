#pragma once

#include "app/people/friends.hpp"
#include "app/play/new_game_form.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// In the form for a new game: who plays which colour, and how the two sit.
void draw_friends_choices(Widgets& ui, NewGameForm& form, const Household& household);

/// Under the result of their game.
void draw_friends_score(Widgets& ui, Friends& friends, const LiveGame& game);

}  // namespace ferz
