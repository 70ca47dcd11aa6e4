#pragma once

#include <string>

#include "coach/lesson_reader.hpp"
#include "coach/lesson_run.hpp"

namespace ferz {

/// What to tell the player about the last try; empty if nothing was wrong with it.
std::string feedback_text(const Language& language, const TaskRun& run);

/// For a lesson's author: the file, the line and the cause.
std::string describe(const LessonError& error, const Language& language);

}  // namespace ferz
