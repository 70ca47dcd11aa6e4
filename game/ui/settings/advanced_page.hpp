#pragma once

#include "app/navigator.hpp"
#include "app/preferences.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Time, depth, threads and memory at full strength.
void draw_advanced_page(Widgets& ui, Preferences& preferences);

}  // namespace ferz
