#pragma once

#include "app/actions.hpp"
#include "app/games/game_import.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// How to get one's games from the sites, and which names in them are one's own.
void draw_import_page(Widgets& ui, GameImport& importer, const Actions& actions);

/// For above the library: an import's progress, or its counts and the question about the name.
void draw_import_cards(Widgets& ui, GameImport& importer);

}  // namespace ferz
