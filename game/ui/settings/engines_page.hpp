#pragma once

#include "app/settings/engine_chooser.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The rows in Settings that lead to this page and to Advanced.
void draw_engine_entries(Widgets& ui, Navigator& navigator, Screen& advanced,
                         EngineChooser& engines);

void draw_engines_page(Widgets& ui, EngineChooser& engines);

}  // namespace ferz
