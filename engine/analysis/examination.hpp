#pragma once

#include "analysis/assessment.hpp"
#include "analysis/judgement.hpp"

namespace ferz {

/// Judges a move by searches that start afresh, and that go deeper where the verdict is in doubt.
Judgement examine(Analyst& analyst, const Decision& decision, Move move);

Judgement examine_against(Analyst& analyst, const Decision& decision, Move move, Move solution);

}  // namespace ferz
