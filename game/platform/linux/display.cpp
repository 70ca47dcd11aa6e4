#include "platform/display.hpp"

#include <SDL_syswm.h>
#include <X11/Xlib.h>

namespace ferz {

float desktop_dpi(SDL_Window* window) {
    float dpi = 96;
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) {
        return dpi;
    }
    // Desktops publish the user's choice of scale here. SDL knows only the monitor's own size.
    const char* chosen = XGetDefault(system.info.x11.display, "Xft", "dpi");
    if (chosen != nullptr && SDL_atoi(chosen) > 0) {
        return static_cast<float>(SDL_atoi(chosen));
    }
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dpi, nullptr);
    return dpi;
}

}  // namespace ferz
