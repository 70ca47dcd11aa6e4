#pragma once

#include <SDL.h>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "platform/texture_screen.hpp"

namespace ferz {

struct WindowSize {
    int width = 0;
    int height = 0;

    bool operator==(const WindowSize&) const = default;
};

inline constexpr WindowSize smallest_window{360, 480};

/// The desktop window, or the page's canvas. It shows pixels that the processor drew, so it needs
/// no GPU.
class Window {
public:
    /// With no size it takes most of the screen's height. The error is SDL's own description.
    static tl::expected<Window, std::string> open(std::optional<WindowSize> size);

    WindowSize size_in_pixels() const;
    /// Pixels to one unit of the pointer's coordinates.
    float pixel_ratio() const;
    /// How much larger than at 96 dpi the desktop draws its text.
    float desktop_scale() const;

    void set_title(const std::string& title);
    void set_icon(SDL_Surface* icon);
    void set_full_screen(bool on);
    /// The pixels on show, or null. A change of size replaces them.
    SDL_Surface* screen() const;
    void present(SDL_Surface* canvas, SDL_Rect area);

    /// Calls `save` when the user logs off, for as long as the result is kept.
    [[nodiscard]] std::shared_ptr<void> on_log_off(const std::function<void()>& save);

    /// Tells an input method where the caret is.
    static void place_composition(SDL_Rect place);

    static std::string clipboard_text();
    static bool set_clipboard_text(const std::string& text);
    /// False where no display shows the window, so a test never reaches the network.
    static bool open_in_browser(const std::string& address);

    /// In a box of the system, which needs no window or font of ours. It waits until that is
    /// closed.
    static void show_error(const std::string& title, const std::string& message);

    /// Wakes the window. Any thread may call it.
    static void post_event(SDL_EventType type);
    /// Sleeps until an event comes or the time is up; with no limit, until an event comes.
    static std::optional<SDL_Event> wait_for_event(std::optional<std::chrono::milliseconds> limit);

private:
    struct Closer {
        void operator()(SDL_Window* window) const;
    };

    explicit Window(SDL_Window* window);

    std::unique_ptr<SDL_Window, Closer> window_;
    /// Under Wayland only.
    std::unique_ptr<TextureScreen> texture_screen_;
};

}  // namespace ferz
