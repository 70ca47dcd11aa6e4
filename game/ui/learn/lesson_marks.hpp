#pragma once

#include <vector>

#include "board/scene.hpp"
#include "coach/lesson_run.hpp"

namespace ferz {

/// What the board shows of a task: its targets, and what went wrong with the last try.
std::vector<Mark> marks_for(const TaskRun& run);

}  // namespace ferz
