#pragma once

#include "board/scene.hpp"
#include "coach/task_runner.hpp"

namespace ferz {

/// The board of a task, with the squares to reach, the hint and what the feedback speaks of.
BoardScene scene_of(const TaskRunner& runner);

}  // namespace ferz
