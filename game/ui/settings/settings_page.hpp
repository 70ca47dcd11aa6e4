#pragma once

#include "app/application.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_settings_page(Widgets& ui, Application& app);

}  // namespace ferz
