#pragma once

#include "app/application.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What is happening, the moves so far, and the few buttons that apply at this moment.
void draw_play_page(Widgets& ui, Application& app);

}  // namespace ferz
