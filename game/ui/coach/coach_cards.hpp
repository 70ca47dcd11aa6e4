// What the coach has to say on the Play page. Each draws nothing while it has nothing to say.

#pragma once

#include "app/coach/advisor.hpp"
#include "app/coach/blunder_offer.hpp"
#include "app/coach/move_remark.hpp"
#include "app/company/coach_talk.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_blunder_offer(Widgets& ui, BlunderOffer& offer, GlossaryLookup& glossary);
/// The buttons for an offer that stands. They go in the page's footer, where they stay in sight.
void draw_blunder_answers(Widgets& ui, BlunderOffer& offer);
void draw_coach_talk(Widgets& ui, const CoachTalk& talk, GlossaryLookup& glossary);
/// Only what is said after a loss, with no card round it.
void draw_kind_words(Widgets& ui, const CoachTalk& talk);
void draw_advice(Widgets& ui, Advisor& advisor, GlossaryLookup& glossary);
void draw_move_remark(Widgets& ui, const MoveRemark& remark, ShowMe& show_me,
                      GlossaryLookup& glossary);

}  // namespace ferz
