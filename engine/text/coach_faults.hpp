#pragma once

#include <string>

#include "text/coach_phrases.hpp"

namespace ferz {

/// A cause that lies in the move itself or in the reply. It does not give the better move away.
std::string allowed_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause);

/// A cause that lies in the best line. It names the better move.
std::string missed_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause);

/// That the move turns a win into a draw, or a draw into a loss. Empty for any other.
std::string stakes_text(const CoachPhrases& say, const Judgement& judgement);

/// The opponent's answer, with no claim about it. Empty if the game is over.
std::string answer_text(const CoachPhrases& say, const Judgement& judgement);

}  // namespace ferz
