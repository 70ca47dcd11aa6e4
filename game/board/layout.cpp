#include "board/layout.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {
namespace {

constexpr float narrowest_column = 344;

Layout lay_out_upright(float width, float height, float scale, LayoutNeeds needs) {
    const auto px = [scale](float units) { return std::round(units * scale); };
    Layout layout{.is_compact = true, .bar = {0, 0, width, px(finger_size)}};
    float y = layout.bar.bottom();
    if (needs.board) {
        // A short window keeps the player's own strip only for a clock.
        const bool is_short = height - width < px(380);
        const float strip = px(is_short ? 40 : 48);
        const float above = needs.names ? strip : 0;
        const float below = needs.clocks || (needs.names && !is_short) ? strip : 0;
        const float fitting = std::min(width, height - y - above - below - px(152));
        const float side = std::max(8.0F, std::floor(fitting / 8) * 8);
        layout.top_strip = {px(8), y, width - 2 * px(8), above};
        layout.board = {std::floor((width - side) / 2), y + above, side, side};
        layout.evaluation_bar = {layout.board.x, layout.board.bottom(), side, px(4)};
        layout.bottom_strip = {px(8), layout.board.bottom(), width - 2 * px(8), below};
        y = layout.bottom_strip.bottom();
    }
    layout.panel = {0, y, width, height - y};
    return layout;
}

Layout lay_out_sideways(float width, float height, float scale, LayoutNeeds needs) {
    const auto px = [scale](float units) { return std::round(units * scale); };
    const float fitting = std::min(height, width - px(narrowest_column));
    const float side = needs.board ? std::max(8.0F, std::floor(fitting / 8) * 8) : 0;
    // It reaches the edge, where the thumb is that scrolls it.
    const float column = width - side;
    Layout layout{.is_compact = true, .bar = {side, 0, column, px(finger_size)}};
    if (needs.board) {
        const float above = needs.names ? px(40) : 0;
        const float below = needs.clocks ? px(40) : 0;
        layout.board = {0, std::floor((height - side) / 2), side, side};
        layout.evaluation_bar = {layout.board.right(), layout.board.y, px(4), side};
        layout.top_strip = {layout.bar.x + px(8), layout.bar.bottom(), column - 2 * px(8), above};
        layout.bottom_strip = {layout.top_strip.x, layout.top_strip.bottom(),
                               layout.top_strip.width, below};
    }
    const float y = std::max(layout.bar.bottom(), layout.bottom_strip.bottom());
    layout.panel = {layout.bar.x, y, column, height - y};
    return layout;
}

/// Too low for a board with a strip above and below it, as a phone is that lies on its side. The
/// browser's bars may leave a small one less than 280, and the smallest is 568 wide.
bool is_sideways(float width, float height, float scale) {
    return height >= 256 * scale && height < 450 * scale &&
           width >= std::max(1.5F * height, 560 * scale);
}

/// The most at which the panel still fits.
float largest_scale(float width, float height, float desktop_scale) {
    if (is_sideways(width, height, desktop_scale)) {
        return std::min(width / 600, height / 290);
    }
    return is_compact(width, height, desktop_scale)
               ? std::min(width / narrowest_column, height / 600)
               : std::min(width / 680, height / 460);
}

}  // namespace

bool is_compact(float width, float height, float scale) {
    constexpr float narrowest_side_by_side = 640;
    return height > width || width < narrowest_side_by_side || is_sideways(width, height, scale);
}

float interface_scale(float width, float height, float desktop_scale, int text_size_percent) {
    const bool compact = is_compact(width, height, desktop_scale);
    const float for_window =
        compact ? std::min(width / 620, height / 940) : std::min(width / 1250, height / 880);
    // Smaller text would make the controls too small for a finger.
    const int percent = compact ? std::max(text_size_percent, 100) : text_size_percent;
    const float wanted =
        std::max({1.0F, desktop_scale, for_window}) * static_cast<float>(percent) / 100;
    const float largest = largest_scale(width, height, desktop_scale);
    return std::floor(std::min(wanted, std::max(1.0F, largest)) * 10 + 0.01F) / 10;
}

Layout lay_out(float width, float height, float scale, LayoutNeeds needs) {
    if (is_compact(width, height, scale)) {
        return is_sideways(width, height, scale) ? lay_out_sideways(width, height, scale, needs)
                                                 : lay_out_upright(width, height, scale, needs);
    }
    const auto px = [scale](float units) { return std::round(units * scale); };
    const float margin = px(8);
    const float gutter = px(16);
    const float bar_room = px(24);
    const float strip = px(48);
    const float room = width - bar_room - 2 * gutter;
    const float fitting = std::min(height - 2 * strip - margin, room - px(336));
    const float side = std::max(8.0F, std::floor(fitting / 8) * 8);
    const float panel_width = std::min(room - side, px(needs.wide_panel ? 800 : 528));

    const float left = bar_room + std::floor((room - side - panel_width) / 2);
    const float top = std::floor((height - side) / 2);
    Layout layout;
    layout.board = {left, top, side, side};
    layout.top_strip = {left, top - strip, side, strip};
    layout.bottom_strip = {left, top + side, side, strip};
    layout.evaluation_bar = {left - px(18), top, px(12), side};
    layout.panel = {left + side + gutter, margin + px(4), panel_width,
                    height - 2 * (margin + px(4))};
    return layout;
}

}  // namespace ferz
