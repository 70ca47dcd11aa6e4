#pragma once

#include "app/notices.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The notice on show, if there is one.
void draw_notice(Widgets& ui, Notices& notices);

/// What is going on, with a way to stop it. True when Cancel is pressed.
bool draw_waiting(Widgets& ui, std::string_view what, std::optional<float> progress = {});

}  // namespace ferz
