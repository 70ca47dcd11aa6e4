#include "platform/window.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "platform/display.hpp"

namespace ferz {
namespace {

std::string_view video_driver() {
    const char* name = SDL_GetCurrentVideoDriver();
    return name != nullptr ? name : "";
}

WindowSize comfortable_size() {
    SDL_Rect screen{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int height = std::max(smallest_window.height, screen.h * 85 / 100);
    return {std::max(smallest_window.width, std::min(screen.w, height * 142 / 100)), height};
}

}  // namespace

Window::Window(SDL_Window* window)
    : window_(window),
      texture_screen_(video_driver() == "wayland" ? std::make_unique<TextureScreen>(window)
                                                  : nullptr) {}

void Window::Closer::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
    SDL_Quit();
}

tl::expected<Window, std::string> Window::open(std::optional<WindowSize> size) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // the shell reads a finger itself
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // An input method shows its own list of candidates, and hands over a composition of any length.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // Left to itself SDL falls back on drivers that show nothing. SDL_VIDEODRIVER overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, display_drivers());
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return tl::unexpected<std::string>(SDL_GetError());
    }
    if (video_driver() == "x11" || video_driver() == "windows") {
        // Otherwise SDL loads OpenGL just to copy our pixels, at five times the time and memory.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const auto [width, height] = size.value_or(comfortable_size());
    SDL_Window* window =
        SDL_CreateWindow("Ferz", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == nullptr) {
        std::string cause = SDL_GetError();
        SDL_Quit();
        return tl::unexpected(std::move(cause));
    }
    SDL_SetWindowMinimumSize(window, smallest_window.width, smallest_window.height);
    return Window(window);
}

WindowSize Window::size_in_pixels() const {
    const SDL_Surface* surface = screen();
    return surface != nullptr ? WindowSize{surface->w, surface->h} : smallest_window;
}

float Window::pixel_ratio() const {
    int width = 1;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(size_in_pixels().width) / static_cast<float>(std::max(1, width));
}

float Window::desktop_scale() const {
    return std::max({1.0F, pixel_ratio(), std::floor(desktop_dpi(window_.get()) / 24) / 4});
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_icon(SDL_Surface* icon) {
    SDL_SetWindowIcon(window_.get(), icon);
}

void Window::set_full_screen(bool on) {
    SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

SDL_Surface* Window::screen() const {
    return texture_screen_ ? texture_screen_->pixels() : SDL_GetWindowSurface(window_.get());
}

void Window::present(SDL_Surface* canvas, SDL_Rect area) {
    SDL_Rect copied = area;
    if (canvas != screen() && SDL_BlitSurface(canvas, &area, screen(), &copied) != 0) {
        return;
    }
    if (texture_screen_) {
        texture_screen_->present(copied);
    } else {
        SDL_UpdateWindowSurfaceRects(window_.get(), &copied, 1);
    }
}

std::shared_ptr<void> Window::on_log_off(const std::function<void()>& save) {
    return watch_log_off(window_.get(), save);
}

void Window::place_composition(SDL_Rect place) {
    SDL_SetTextInputRect(&place);
}

std::string Window::clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

bool Window::set_clipboard_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

bool Window::open_in_browser(const std::string& address) {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "dummy" && driver != "offscreen" && SDL_OpenURL(address.c_str()) == 0;
}

void Window::show_error(const std::string& title, const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
}

void Window::post_event(SDL_EventType type) {
    SDL_Event event{.type = type};
    SDL_PushEvent(&event);
}

std::optional<SDL_Event> Window::wait_for_event(std::optional<std::chrono::milliseconds> limit) {
    SDL_Event event;
    const int timeout =
        limit ? static_cast<int>(std::max(*limit, std::chrono::milliseconds(0)).count()) : -1;
    if (SDL_WaitEventTimeout(&event, timeout) == 0) {
        return std::nullopt;
    }
    return event;
}

}  // namespace ferz
