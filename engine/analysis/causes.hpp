#pragma once

#include <vector>

#include "analysis/evidence.hpp"

namespace ferz {

/// Gathers every candidate in the reply, in the best line and in the move itself, and keeps those
/// that pass their tests. The main one is first.
std::vector<Cause> causes_of(const Decision& decision, const Judgement& judgement,
                             const Evidence& evidence);

/// The causes that are no tactic: at most one flaw, one aim of the reply and one of the best move.
std::vector<Cause> quiet_causes(const Decision& decision, const Judgement& judgement,
                                const Evidence& evidence);

/// What the best line or the reply achieves that is no tactic, the best explanation first. What
/// the other line achieves as well is left out.
std::vector<Tactic> telling_aims(const Judgement& judgement, const Evidence& evidence, bool missed);

/// What the best line or the reply leads to in a few moves: an attack, or a man that falls.
std::vector<Tactic> prospects_of(const Judgement& judgement, bool missed);

/// The draw or the lost pawn ending that the move allows.
std::optional<Tactic> outcome_allowed(const Judgement& judgement, PositionInGame situation);
/// The draw by which the best move would have saved the game.
std::optional<Tactic> outcome_missed(const Judgement& judgement);

/// What the mover did that lets this tactic or aim of the reply work.
Slip slip_behind(const Judgement& judgement, const Tactic& tactic, const Evidence& evidence);

/// What the better move does, as far as that bears on the causes. Its length is 0 if nothing does.
Tactic point_of_better(const Judgement& judgement, const Evidence& evidence);

/// Fills in a fault's causes, the threat that it ignores, and the point of the better move.
void explain_fault(const Decision& decision, const Evidence& evidence, Judgement& judgement);

/// What a sound move does, the main thing first.
std::vector<Tactic> purposes_of(const Judgement& judgement, const ThreatAccount& threats);

/// The weightiest aim of the attacker's second or third move, while the play stays forced.
std::optional<Tactic> later_aim(const Line& line);

}  // namespace ferz
