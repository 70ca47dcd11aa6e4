#pragma once

#include <vector>

#include "app/application.hpp"

namespace ferz {

/// For going through the moves.
std::vector<ActionButton> browsing_buttons(const Application& app);

/// The few buttons of the Play page that apply at this moment, row by row.
std::vector<std::vector<ActionButton>> play_buttons(const Application& app);

}  // namespace ferz
