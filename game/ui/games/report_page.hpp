#pragma once

#include "app/games/report_session.hpp"
#include "app/games/review_all.hpp"
#include "app/learn/lesson_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What the player's games say: advice, the scores by colour and opening, and accuracy.
void draw_report_page(Widgets& ui, Navigator& navigator, ReportSession& session,
                      ReviewAll& review_all, LessonSession& lesson, Screen& importer);

}  // namespace ferz
