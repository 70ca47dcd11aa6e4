#pragma once

#include <cstddef>

#include "board/scene.hpp"
#include "coach/lesson.hpp"

namespace ferz {

/// After `played` of its moves: with an arrow for the next one, or at the end with its marks.
BoardScene scene_of(const LessonShow& show, std::size_t played);

}  // namespace ferz
