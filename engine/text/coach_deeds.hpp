#pragma once

#include <string>

#include "text/coach_phrases.hpp"

/// Moves as a story recalls them, in the past tense and with no full stop: "you left the rook under
/// attack". None names the better move, which the review asks for.
namespace ferz {

/// A fault. `punishment` is what it really cost in the game, and may be empty.
std::string misdeed_text(const CoachPhrases& say, const Judgement& fault, const Line& punishment);

/// A fault that let a chance go by.
std::string oversight_text(const CoachPhrases& say, const Judgement& fault);

/// A praised move. `harvest` is what it really won.
std::string feat_text(const CoachPhrases& say, const Judgement& move, const Line& harvest);

}  // namespace ferz
