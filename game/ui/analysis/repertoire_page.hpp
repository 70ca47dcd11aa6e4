#pragma once

#include <optional>

#include "app/analysis/repertoire_drill.hpp"
#include "app/analysis/repertoire_shelf.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The row on the Learn tab that leads to the page.
void draw_repertoire_row(Widgets& ui, Navigator& navigator, RepertoireShelf& shelf);

void draw_repertoire_page(Widgets& ui, RepertoireShelf& shelf);

void draw_repertoire_drill_page(Widgets& ui, RepertoireDrill& drill);

}  // namespace ferz
