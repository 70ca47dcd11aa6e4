#pragma once

#include <array>
#include <string>

#include "analysis/outlook.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// The three steps of a hint, said to the side to move: the idea, the piece and the move.
std::array<std::string, 3> hint_texts(const CoachWords& words, const Hint& hint);

/// One of the outlook's plans, after the idea of the opening if the position is in the book.
std::string plan_text(const CoachWords& words, const Outlook& outlook, const Plan& plan);

}  // namespace ferz
