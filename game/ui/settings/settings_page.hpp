#pragma once

#include "app/settings/engine_chooser.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_settings_page(Widgets& ui, Navigator& navigator, Preferences& preferences,
                        ComputerOpponent& opponent, EngineChooser& engines, Voice& voice);

}  // namespace ferz
