#pragma once

#include "app/company/companion.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The opponent's face, large, with any words in a bubble beside it. Under the board it is
/// small while another card needs the room.
void draw_companion(Widgets& ui, const Companion::Presence& presence, bool is_crowded);

/// The coach's face and name, with the texts that `words` draws beside them as her speech.
void draw_coach_saying(Widgets& ui, Mood mood, const Widgets::Content& words);

/// The choice among the coach's manners. True when it has changed.
bool draw_coach_manner(Widgets& ui, CoachManner& manner);

/// How much everyone says, and the coach's manner.
void draw_company_settings(Widgets& ui, Settings& settings);

}  // namespace ferz
