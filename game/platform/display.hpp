#pragma once

#include <SDL_video.h>

namespace ferz {

/// The density at which Windows or an X11 desktop draws its text. 96 on other displays, where
/// windows are scaled through the ratio of pixels to pointer units.
float desktop_dpi(SDL_Window* window);

}  // namespace ferz
