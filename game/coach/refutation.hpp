#pragma once

#include "coach/task_feedback.hpp"

namespace ferz {

/// Whether nobody could fault the judged move for not being the best one.
bool is_as_good(const Judgement& judgement);

/// The opponent's answer to a move that is not as good, and what the answer achieves.
TaskFeedback refutation_of(Judgement judgement);

/// The line's first move, with the captures and checks that follow from it.
std::vector<Move> answer_to_show(const Line& line);

}  // namespace ferz
