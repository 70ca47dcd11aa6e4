#pragma once

#include "app/learn/level_check.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_level_check_page(Widgets& ui, LevelCheck& check);

}  // namespace ferz
