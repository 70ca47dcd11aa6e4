#pragma once

#include "app/repertoire/open_chapter.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The row on the Learn tab that leads to the page.
void draw_repertoire_row(Widgets& ui, Navigator& navigator, RepertoireShelf& shelf);

void draw_repertoire_page(Widgets& ui, Navigator& navigator, RepertoireShelf& shelf,
                          GapFinder& gaps, OpenChapter& chapter);

void draw_chapter_page(Widgets& ui, const RepertoireShelf& shelf, OpenChapter& chapter);

void draw_gaps_page(Widgets& ui, const RepertoireShelf& shelf, GapFinder& gaps);

void draw_repertoire_drill_page(Widgets& ui, const RepertoireShelf& shelf, RepertoireDrill& drill);

}  // namespace ferz
