#pragma once

#include <string>

#include "coach/task_feedback.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// One or two sentences to the player about the last try.
std::string feedback_text(const CoachWords& words, const TaskFeedback& feedback);

}  // namespace ferz
