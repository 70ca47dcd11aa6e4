#include "board/layout.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {

float interface_scale(float width, float height, float desktop_scale, int text_size_percent) {
    const float for_window = std::min(width / 1250, height / 880);
    const float wanted =
        std::max({1.0F, desktop_scale, for_window}) * static_cast<float>(text_size_percent) / 100;
    const float largest = std::max(1.0F, std::min(width / 680, height / 460));
    return std::floor(std::min(wanted, largest) * 10 + 0.01F) / 10;
}

Layout lay_out(float width, float height, float scale, bool is_panel_wide) {
    const auto px = [scale](float units) { return std::round(units * scale); };
    const float margin = px(8);
    const float gutter = px(16);
    const float bar_room = px(24);
    const float strip = px(48);
    const float room = width - bar_room - 2 * gutter;
    const float fitting = std::min(height - 2 * strip - margin, room - px(336));
    const float side = std::max(8.0F, std::floor(fitting / 8) * 8);
    const float panel_width = std::min(room - side, px(is_panel_wide ? 800 : 528));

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
