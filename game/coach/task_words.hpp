#pragma once

#include <string>

#include "coach/task_feedback.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// That the player's move is as good as this line: in notation, unless `words` are for one who does
/// not read it.
std::string as_good_text(const CoachWords& words, const Position& position,
                         std::span<const Move> line);

/// One or two sentences to the player about the last try.
std::string feedback_text(const CoachWords& words, const TaskFeedback& feedback);

}  // namespace ferz
