#pragma once

#include "analysis/judgement.hpp"

/// The gate that what is said of a fault has to pass. A line is one way in which the game may go,
/// so what it wins is believed only where the answers are forced or the scores agree.
namespace ferz {

/// How much the move gave away, in centipawns.
int score_drop(const Judgement& judgement);

/// Whether a tactic of the reply or of the best line can be given as a cause.
bool is_credible(const Judgement& judgement, const Line& line, const Tactic& tactic);

/// Whether an aim is too small a matter to be the reason for this loss, such as a doubled pawn
/// where the worth of a piece has gone.
bool is_beneath(const Judgement& judgement, const Tactic& aim);

/// Whether what `shown` wins is about what the move cost, so that it may be counted out.
bool is_fair_count(const Judgement& judgement, const Line& shown);

/// The cause in the reply that is told: the main one, or one that shows up a flaw, or one that
/// gives away about as much as the move missed. Null if there is none.
const Cause* told_reply(const Judgement& judgement);

/// Whether the best line has the same move next, so that only the order was wrong.
bool comes_too_soon(const Judgement& judgement);

}  // namespace ferz
