#pragma once

#include "app/learn/glossary_lookup.hpp"
#include "app/learn/lesson_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_lesson_page(Widgets& ui, LessonSession& session, GlossaryLookup& glossary);

}  // namespace ferz
