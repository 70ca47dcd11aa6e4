#pragma once

#include <string>

#include "search/score.hpp"
#include "text/language.hpp"

namespace ferz {

/// "+1.3", "#-2", or "#" for a mate on the board.
std::string score_text(const Language& language, Score white_score);

/// "57%", rounded to a whole number.
std::string percent_text(const Language& language, double percent);

}  // namespace ferz
