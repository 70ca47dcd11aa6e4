#pragma once

#include "app/games/file_chooser.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_file_page(Widgets& ui, Navigator& navigator, FileChooser& chooser);

}  // namespace ferz
