#pragma once

#include <string>

#include "text/coach_phrases.hpp"

namespace ferz {

/// The better move, with its point.
std::string better_text(const CoachPhrases& say, const Judgement& judgement);

/// Its point alone, for a beginner who has been told the reply. The arrow shows which move it is.
std::string unnamed_better_text(const CoachPhrases& say, const Judgement& judgement);

}  // namespace ferz
