#pragma once

#include <vector>

#include "app/actions.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_actions(Widgets& ui, const Actions& actions, const std::vector<ActionButton>& row);

}  // namespace ferz
