#pragma once

#include <SDL.h>

#include <functional>
#include <memory>

// What SDL does not tell of the desktop.
namespace ferz {

/// SDL's names for the displays worth trying, the best first. Ask before SDL's video is started.
const char* display_drivers();

/// The density at which Windows or an X11 desktop draws its text. 96 on other displays, where
/// windows are scaled through the ratio of pixels to pointer units.
float desktop_dpi(SDL_Window* window);

/// Calls `save` when the user logs off, for as long as the result is kept. The system may end the
/// program as soon as it returns.
std::shared_ptr<void> watch_log_off(SDL_Window* window, const std::function<void()>& save);

}  // namespace ferz
