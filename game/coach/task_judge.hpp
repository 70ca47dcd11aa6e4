#pragma once

#include "coach/task_spot.hpp"

namespace ferz {

/// Judges a legal move where that takes no search.
std::optional<Ruling> ruling_at_sight(const TaskSpot& spot, Move move);

/// Judges any legal move.
Ruling ruling_on(Analyst& analyst, const TaskSpot& spot, Move move);

/// The next step to the goal, where that takes no search. For a click, both squares are the one to
/// click.
std::optional<MoveAttempt> next_step_at_sight(const TaskSpot& spot);

MoveAttempt next_step(Analyst& analyst, const TaskSpot& spot);

}  // namespace ferz
