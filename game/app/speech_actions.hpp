#pragma once

#include "app/actions.hpp"
#include "text/language.hpp"

namespace ferz {

class Application;

/// The keys that switch speech, and that read the board aloud.
std::vector<Action> speech_actions(Application& app, const Language& language);

}  // namespace ferz
