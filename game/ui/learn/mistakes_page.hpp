#pragma once

#include "app/learn/lesson_session.hpp"
#include "app/learn/mistake_practice.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The player's mistakes across games: those that are due again, and which kind costs most.
void draw_mistakes_page(Widgets& ui, MistakePractice& mistakes, LessonSession& lesson);

}  // namespace ferz
