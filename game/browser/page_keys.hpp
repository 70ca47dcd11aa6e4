#pragma once

#include <SDL.h>

#include "system/browser/page.hpp"

namespace ferz {

/// From the `key`, `code`, `ctrl`, `shift` and `alt` of a browser's event.
SDL_Keysym keysym_of(const PageValue& message);

}  // namespace ferz
