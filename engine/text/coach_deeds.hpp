#pragma once

#include <string>

#include "text/coach_phrases.hpp"

namespace ferz {

/// A fault or a praised move as a story recalls it, in the past tense and with no full stop: "you
/// left your rook under attack". It does not name the better move, which the review asks for.
std::string deed_text(const CoachPhrases& say, const Judgement& judgement);

}  // namespace ferz
