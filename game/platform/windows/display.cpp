#include "platform/display.hpp"

#include <SDL_syswm.h>
#include <windows.h>

#include <commctrl.h>

namespace ferz {
namespace {

LRESULT CALLBACK save_at_log_off(HWND window, UINT message, WPARAM is_certain, LPARAM detail,
                                 UINT_PTR /*id*/, DWORD_PTR save) {
    if (message == WM_ENDSESSION && is_certain != FALSE) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows hands the pointer back as a number.
        (*reinterpret_cast<std::function<void()>*>(save))();
    }
    return DefSubclassProc(window, message, is_certain, detail);
}

}  // namespace

const char* display_drivers() {
    return "windows";
}

float desktop_dpi(SDL_Window* window) {
    // The manifest asks for real pixels, so this is the scale that the user chose for the monitor.
    float dpi = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dpi, nullptr);
    return dpi;
}

std::shared_ptr<void> watch_log_off(SDL_Window* window, const std::function<void()>& save) {
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE) {
        return nullptr;
    }
    HWND handle = system.info.win.window;
    auto kept = std::make_shared<std::function<void()>>(save);
    SetWindowSubclass(handle, save_at_log_off, 0, reinterpret_cast<DWORD_PTR>(kept.get()));
    return {handle, [kept](HWND watched) { RemoveWindowSubclass(watched, save_at_log_off, 0); }};
}

}  // namespace ferz
