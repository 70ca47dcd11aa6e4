#pragma once

#include "app/games/file_saver.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_file_page(Widgets& ui, FileChooser& chooser, FileSaver& saver);

}  // namespace ferz
