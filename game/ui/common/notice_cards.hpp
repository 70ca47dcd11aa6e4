#pragma once

#include "app/application.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The notice on show, and what the player should know of saving and of a starting engine.
void draw_messages(Widgets& ui, Application& app);

/// What is going on, with a way to stop it. True when Cancel is pressed.
bool draw_waiting(Widgets& ui, std::string_view what, std::optional<float> progress = {});

}  // namespace ferz
