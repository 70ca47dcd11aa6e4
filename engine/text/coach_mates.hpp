#pragma once

#include <string>

#include "text/coach_phrases.hpp"

/// Whole sentences for a mate, which `line` starts.
namespace ferz {

std::string allowed_mate_text(const CoachPhrases& say, const Line& line, const Tactic& mate);
std::string missed_mate_text(const CoachPhrases& say, const Line& line, const Tactic& mate);

}  // namespace ferz
