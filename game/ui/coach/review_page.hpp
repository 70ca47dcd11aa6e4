#pragma once

#include "app/actions.hpp"
#include "app/coach/review_session.hpp"
#include "app/learn/lesson_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_review_page(Widgets& ui, Navigator& navigator, ReviewSession& session,
                      LessonSession& lesson, const Actions& actions);

}  // namespace ferz
