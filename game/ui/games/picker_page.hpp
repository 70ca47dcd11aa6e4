#pragma once

#include "app/games/game_picker.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_picker_page(Widgets& ui, Navigator& navigator, GamePicker& picker);

}  // namespace ferz
