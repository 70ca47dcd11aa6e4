#pragma once

#include <vector>

#include "app/actions.hpp"
#include "text/language.hpp"

namespace ferz {

class Application;

/// The rows of the table of actions that belong to the analysis board.
std::vector<Action> analysis_actions(Application& app, const Language& language);

}  // namespace ferz
