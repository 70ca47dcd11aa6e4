#pragma once

#include "app/learn/today.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The day's steps, and a button for the next one.
void draw_today(Widgets& ui, Today& today, const DayPlan& plan);

}  // namespace ferz
