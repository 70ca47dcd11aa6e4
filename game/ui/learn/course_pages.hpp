#pragma once

#include "app/learn/coordinates_game.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "app/learn/lesson_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A row for each stage of the course, with its progress.
void draw_stage_rows(Widgets& ui, School& school);

/// The lessons of one stage.
void draw_stage_page(Widgets& ui, Navigator& navigator, School& school, LessonSession& session,
                     CoordinatesGame& coordinates);

void draw_glossary_page(Widgets& ui, GlossaryLookup& glossary);

void draw_coordinates_page(Widgets& ui, CoordinatesGame& game);

}  // namespace ferz
