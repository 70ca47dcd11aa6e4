// The window is the page's canvas. Input comes as the page's messages, and not through here.

#include "platform/window.hpp"

#include <algorithm>
#include <span>

#include "platform/browser/canvas.hpp"
#include "system/browser/page.hpp"

namespace ferz {
namespace {

struct PageCanvas {
    Surface pixels;
    float ratio = 1;
    std::string title;
};

PageCanvas& page_canvas() {
    static PageCanvas canvas;
    return canvas;
}

std::uint32_t as_rgba(std::uint32_t xrgb) {
    return 0xFF000000U | (xrgb & 0xFFU) << 16U | (xrgb & 0xFF00U) | (xrgb >> 16U & 0xFFU);
}

}  // namespace

void resize_canvas(WindowSize pixels, float ratio) {
    PageCanvas& canvas = page_canvas();
    canvas.ratio = ratio;
    canvas.pixels.reset();
    canvas.pixels.reset(SDL_CreateRGBSurfaceWithFormat(
        0, std::max(pixels.width, 1), std::max(pixels.height, 1), 32, SDL_PIXELFORMAT_RGB888));
}

std::optional<std::string>& text_being_pasted() {
    static std::optional<std::string> text;
    return text;
}

Window::Window(SDL_Window* window) : window_(window) {}

void Window::Closer::operator()(SDL_Window* /*window*/) const {}

tl::expected<Window, std::string> Window::open(std::optional<WindowSize> /*size*/) {
    return Window(nullptr);
}

WindowSize Window::size_in_pixels() const {
    return screen() != nullptr ? WindowSize{screen()->w, screen()->h} : smallest_window;
}

float Window::pixel_ratio() const {
    return 1;
}

float Window::desktop_scale() const {
    return page_canvas().ratio;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(page_canvas().title, title) != title) {
        tell_page("title", {{"text", title}});
    }
}

void Window::set_icon(SDL_Surface* /*icon*/) {}

void Window::set_full_screen(bool on) {
    tell_page("fullScreen", {{"on", on}});
}

SDL_Surface* Window::screen() const {
    return page_canvas().pixels.get();
}

void Window::present(SDL_Surface* canvas, SDL_Rect area) {
    const SDL_Rect whole{0, 0, canvas->w, canvas->h};
    SDL_IntersectRect(&area, &whole, &area);
    const std::span pixels(static_cast<std::uint32_t*>(canvas->pixels),
                           static_cast<std::size_t>(whole.w) * whole.h);
    // In place, since the painter paints an area afresh and never reads what it held.
    for (int y = area.y; y < area.y + area.h; ++y) {
        const std::span row = pixels.subspan(y * whole.w + area.x, area.w);
        std::ranges::transform(row, row.begin(), as_rgba);
    }
    // Waiting keeps frames from piling up before a slow page.
    (void)ask_page("paint",
                   {{"x", area.x},
                    {"y", area.y},
                    {"width", area.w},
                    {"height", area.h},
                    {"fullWidth", whole.w},
                    {"fullHeight", whole.h}},
                   {reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()});
}

std::shared_ptr<void> Window::on_log_off(const std::function<void()>& /*save*/) {
    return nullptr;
}

void Window::place_composition(SDL_Rect /*place*/) {}

std::string Window::clipboard_text() {
    return text_being_pasted().value_or("");
}

bool Window::set_clipboard_text(const std::string& text) {
    return page_agrees("copy", {{"text", text}});
}

bool Window::open_in_browser(const std::string& address) {
    return page_agrees("openAddress", {{"address", address}});
}

void Window::show_error(const std::string& /*title*/, const std::string& message) {
    (void)ask_page("fail", {{"message", message}});
}

void Window::post_event(SDL_EventType /*type*/) {
    post_page_message({{"kind", "wake"}});
}

}  // namespace ferz
