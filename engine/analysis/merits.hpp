#pragma once

#include "analysis/assessment.hpp"
#include "analysis/judgement.hpp"

namespace ferz {

/// Gives a move that is no fault its praise, if it has earned any. What a short search suggests,
/// a longer one of the position `after` the move must confirm.
void add_praise(Analyst& analyst, const Decision& decision, Assessment& after,
                Judgement& judgement);

/// What the moves after a sacrifice carry out. Its length is 0 if that has no name.
Tactic point_of_sacrifice(const Judgement& judgement);

}  // namespace ferz
