#include "platform/display.hpp"

#include <SDL_syswm.h>
#include <X11/Xlib.h>

#include "system/desktop.hpp"

namespace ferz {
namespace {

/// SDL lists a scaled screen's real size before the smaller one that windows are measured in.
bool is_wayland_scaled() {
    bool is_scaled = false;
    if (SDL_VideoInit("wayland") == 0) {
        for (int screen = 0; screen < SDL_GetNumVideoDisplays(); ++screen) {
            SDL_DisplayMode real{};
            SDL_DisplayMode desktop{};
            SDL_GetDisplayMode(screen, 0, &real);
            SDL_GetDesktopDisplayMode(screen, &desktop);
            is_scaled = is_scaled || real.w > desktop.w;
        }
        SDL_VideoQuit();
    }
    return is_scaled;
}

}  // namespace

const char* display_drivers() {
    if (environment_variable("WAYLAND_DISPLAY").empty()) {
        return "x11";
    }
    // X needs no OpenGL, and so starts sooner in less memory, but a scaled desktop stretches it.
    return is_wayland_scaled() ? "wayland,x11" : "x11,wayland";
}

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

std::shared_ptr<void> watch_log_off(SDL_Window* /*window*/, const std::function<void()>& /*save*/) {
    return nullptr;  // The session sends a signal, and waits while Ferz quits in good order.
}

}  // namespace ferz
