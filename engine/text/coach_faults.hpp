#pragma once

#include <string>

#include "text/coach_phrases.hpp"

namespace ferz {

/// What the move spoils or allows. It does not give the better move away. Empty if no cause lies
/// in the move or in the reply.
std::string damage_text(const CoachPhrases& say, const Judgement& judgement);

/// All that is said of a fault: what it allows, and what it missed. A player who does not read
/// notation hears one move at the most, and sees the other as an arrow.
std::string fault_text(const CoachPhrases& say, const Judgement& judgement);

/// A flaw of the move itself, in the past tense and with no full stop.
std::string flaw_text(const CoachPhrases& say, const Judgement& judgement, const Tactic& flaw);

/// The opponent's answer, with no claim about it. Empty if the game is over.
std::string answer_text(const CoachPhrases& say, const Judgement& judgement);

}  // namespace ferz
