#pragma once

#include "app/learn/coordinates_game.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_glossary_page(Widgets& ui, GlossaryLookup& glossary);

void draw_coordinates_page(Widgets& ui, CoordinatesGame& game);

}  // namespace ferz
