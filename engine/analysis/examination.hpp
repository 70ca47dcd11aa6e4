#pragma once

#include "analysis/assessment.hpp"
#include "analysis/judgement.hpp"

namespace ferz {

/// Judges a move, given the positions before and after it, which it deepens where it is in doubt.
Judgement examine(Analyst& analyst, const Decision& decision, Move move, Assessment& before,
                  Assessment& after);

Judgement examine_against(Analyst& analyst, const Decision& decision, Move move, Move solution);

}  // namespace ferz
