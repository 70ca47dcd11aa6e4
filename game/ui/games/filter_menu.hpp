#pragma once

#include "app/games/library_browser.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Two buttons that show the filter by result and by opponent, and each open a list to change it.
/// True while a list is open, and fills the page.
bool draw_filter_menu(Widgets& ui, LibraryBrowser& library);

}  // namespace ferz
