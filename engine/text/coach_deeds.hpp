#pragma once

#include <string>

#include "analysis/story_faults.hpp"
#include "text/coach_phrases.hpp"

/// Moves as a story recalls them, in the past tense and with no full stop: "you left the rook under
/// attack". None names the better move, which the review asks for.
namespace ferz {

std::string misdeed_text(const CoachPhrases& say, const Judgement& fault, const Misdeed& misdeed);

/// What a line wins, as a story counts it: a pawn more or less beside a piece is no matter.
Noun spoils_of(const CoachPhrases& say, const Line& line);

/// A praised move. `harvest` is what it really won.
std::string feat_text(const CoachPhrases& say, const Judgement& move, const Line& harvest);

}  // namespace ferz
