#pragma once

#include "app/application.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The tabs and the page on show. It hands each page the models that it draws.
void draw_panel(Widgets& ui, Application& app, Rect panel);

}  // namespace ferz
