#pragma once

#include "ui/app.hpp"

namespace ferz {

/// Adds saving, the Games tab and the position editor, and resumes the unfinished game. Call it
/// after the other features are added, so that they hear that game start.
void add_library(App& app);

}  // namespace ferz
