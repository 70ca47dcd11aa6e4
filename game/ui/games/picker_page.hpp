#pragma once

#include "app/exercises/position_sets.hpp"
#include "app/games/game_import.hpp"
#include "app/games/game_picker.hpp"
#include "app/games/library_browser.hpp"
#include "app/repertoire/repertoire_shelf.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_picker_page(Widgets& ui, Navigator& navigator, GamePicker& picker, GameImport& importer,
                      LibraryBrowser& library, PositionSets& sets, RepertoireShelf& repertoire);

}  // namespace ferz
