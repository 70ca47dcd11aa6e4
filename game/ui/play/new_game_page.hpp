#pragma once

#include "app/actions.hpp"
#include "app/people/household.hpp"
#include "app/play/new_game_form.hpp"
#include "play/ladder.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_new_game_page(Widgets& ui, NewGameForm& form, const Ladder& ladder,
                        const Household& household, const Actions& actions);

}  // namespace ferz
