#include "platform/display.hpp"

namespace ferz {

float desktop_dpi(SDL_Window* window) {
    // The manifest asks for real pixels, so this is the scale that the user chose for the monitor.
    float dpi = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dpi, nullptr);
    return dpi;
}

}  // namespace ferz
