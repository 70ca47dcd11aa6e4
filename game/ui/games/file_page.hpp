#pragma once

#include "app/games/file_saver.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_file_page(Widgets& ui, Navigator& navigator, FileChooser& chooser, FileSaver& saver);

}  // namespace ferz
