#pragma once

#include "rules/position.hpp"
#include "search/score.hpp"

namespace ferz {

/// The lead of `strong`, corrected by what the books say of endings: more where a win is known or
/// comes nearer, and next to nothing where the material cannot win.
Score with_ending_lore(const Position& position, Color strong, Score lead);

/// What one side's pieces other than pawns are worth, in centipawns.
int officers_worth(const Position& position, Color side);

}  // namespace ferz
