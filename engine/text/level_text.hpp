#pragma once

#include "text/language.hpp"

namespace ferz {

/// The name of the step nearest to `rating`, such as "Club player".
const char* level_name(const Language& language, int rating);

/// What to expect from that step, in a sentence.
const char* level_description(const Language& language, int rating);

}  // namespace ferz
