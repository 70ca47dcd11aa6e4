#pragma once

#include "app/learn/glossary_lookup.hpp"
#include "app/learn/lesson_session.hpp"
#include "app/learn/small_game_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_lesson_page(Widgets& ui, LessonSession& session, GlossaryLookup& glossary,
                      SmallGameSession& small_game);

}  // namespace ferz
