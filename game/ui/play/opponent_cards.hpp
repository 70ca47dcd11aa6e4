#pragma once

#include "app/play/rivals.hpp"
#include "app/play/welcome.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The question of a first start, while it is being asked.
void draw_welcome(Widgets& ui, Welcome& welcome);

/// After a game against a character: what it won, and whom to play next.
void draw_rival_outcome(Widgets& ui, Rivals& rivals, const LiveGame& game);

}  // namespace ferz
