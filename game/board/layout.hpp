#pragma once

#include "board/rect.hpp"

namespace ferz {

/// Where the parts of the window go. Every edge falls on a whole pixel.
struct Layout {
    Rect board;
    Rect top_strip;
    Rect bottom_strip;
    Rect evaluation_bar;
    Rect panel;
};

/// How much to enlarge text and controls: more in a large window, on a dense screen and by the
/// player's wish, but never so much that the panel no longer fits. It moves in steps, because
/// each new value rasterises the fonts again.
float interface_scale(float width, float height, float desktop_scale, int text_size_percent);

/// Gives the board all the room that the strips and the panel leave. With `is_panel_wide` the
/// panel then takes what is spare, up to the longest line that is easy to read.
Layout lay_out(float width, float height, float scale, bool is_panel_wide = false);

}  // namespace ferz
