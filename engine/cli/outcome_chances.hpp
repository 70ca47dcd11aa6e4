#pragma once

#include "eval/centipawns.hpp"

namespace ferz {

/// In thousandths, which add up.
struct OutcomeChances {
    int win = 0;
    int draw = 0;
    int loss = 0;
};

/// How Ferz's games against itself end from this score, with so many men on the board.
OutcomeChances outcome_chances(Score score, int men);

}  // namespace ferz
