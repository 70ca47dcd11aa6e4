#pragma once

#include "app/editor/position_editor.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_editor_page(Widgets& ui, PositionEditor& editor);

}  // namespace ferz
