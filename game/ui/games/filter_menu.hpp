#pragma once

#include "app/games/library_browser.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Buttons that show how the list is filtered, and each open a list to change that.
/// True while such a list is open, and fills the page.
bool draw_filter_menu(Widgets& ui, LibraryBrowser& library);

}  // namespace ferz
