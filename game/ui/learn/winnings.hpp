#pragma once

#include "app/learn/learn_tab.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A feat's emblem, with a few words beside it.
void draw_feat(Widgets& ui, Feat feat, const char* words);

/// The lessons, stars, opponents and days that the player has to their name.
void draw_winnings(Widgets& ui, LearnTab& models);

/// The last five weeks. A day that was played shines, and one that was not is just a day.
void draw_calendar(Widgets& ui, const PlayedDays& played, std::chrono::sys_days today);

}  // namespace ferz
