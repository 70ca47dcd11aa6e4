#pragma once

#include "board/rect.hpp"

namespace ferz {

/// The least side of something that a finger is to hit, in points.
inline constexpr float finger_size = 44;

/// Where the parts of the window go. Every edge falls on a whole pixel, and a part that is left out
/// has no height.
struct Layout {
    /// As on a phone: one column with a bar at its top, and controls for a finger. Upright the
    /// board stands in that column, and sideways beside it.
    bool is_compact = false;
    /// In a compact window, the place of the tabs or of the page's title.
    Rect bar = {};
    Rect board = {};
    Rect top_strip = {};
    Rect bottom_strip = {};
    Rect evaluation_bar = {};
    Rect panel = {};

    bool has_board() const { return board.height > 0; }
};

/// What is to be shown. Only a compact window leaves anything out.
struct LayoutNeeds {
    bool board = true;
    bool names = true;
    bool clocks = true;
    /// Beside the board, the panel takes what is spare, up to the longest line that is easy to
    /// read.
    bool wide_panel = false;
};

bool is_compact(float width, float height, float scale);

/// How much to enlarge text and controls: more in a large window, on a dense screen and by the
/// player's wish, but never so much that the panel no longer fits. It moves in steps, because
/// each new value rasterises the fonts again.
float interface_scale(float width, float height, float desktop_scale, int text_size_percent);

/// Gives the board all the room that the strips and the panel leave.
Layout lay_out(float width, float height, float scale, LayoutNeeds needs = {});

}  // namespace ferz
