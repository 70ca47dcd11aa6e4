#pragma once

#include "app/learn/small_game_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_small_game_page(Widgets& ui, SmallGameSession& session);

}  // namespace ferz
