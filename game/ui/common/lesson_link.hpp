#pragma once

#include <string_view>

#include "app/learn/lesson_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Opens the lesson with this id. It draws nothing if there is none.
void draw_lesson_link(Widgets& ui, LessonSession& lesson, std::string_view id);

}  // namespace ferz
