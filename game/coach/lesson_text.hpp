#pragma once

#include <string>

#include "coach/lesson_reader.hpp"

namespace ferz {

const char* section_title(const Language& language, LessonSection section);
/// One sentence on what the stage teaches.
const char* section_aim(const Language& language, LessonSection section);

/// For a lesson's author: the file, the line and the cause.
std::string describe(const LessonError& error, const Language& language);

}  // namespace ferz
