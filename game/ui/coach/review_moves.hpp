#pragma once

#include "app/actions.hpp"
#include "app/coach/review_session.hpp"
#include "ui/coach/judgement_card.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The review's second view: the graph, the moves worth a word, and what is said of the one on
/// show.
void draw_review_moves(Widgets& ui, ReviewSession& session, const CoachLinks& links,
                       const Actions& actions);

}  // namespace ferz
