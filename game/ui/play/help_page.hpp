#pragma once

#include "app/actions.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The sheet of keys and mouse gestures.
void draw_help_page(Widgets& ui, const Actions& actions);

}  // namespace ferz
