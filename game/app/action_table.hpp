#pragma once

#include "app/actions.hpp"

namespace ferz {

class Application;

/// Every action, with its texts in the application's present language.
Actions make_actions(Application& app);

}  // namespace ferz
