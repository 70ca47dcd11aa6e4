#pragma once

#include <cstdint>

#include "board/looks.hpp"

namespace ferz {

/// Packed as ImGui packs a colour.
using Rgba = std::uint32_t;

constexpr Rgba rgb(std::uint32_t hex) {
    return 0xFF000000U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U;
}

constexpr Rgba faded(Rgba color, float opacity) {
    const auto alpha = static_cast<std::uint32_t>(static_cast<float>(color >> 24U) * opacity);
    return (color & 0xFFFFFFU) | alpha << 24U;
}

/// `share` of the way from one colour to the other.
Rgba mixed(Rgba from, Rgba to, float share);
/// WCAG's ratio, from 1 to 21.
double contrast(Rgba one, Rgba other);

struct Palette {
    Rgba background;
    Rgba panel;
    /// Buttons, fields and cards on the panel.
    Rgba control;
    Rgba line;
    Rgba text;
    Rgba muted;
    Rgba accent;
    Rgba on_accent;
    Rgba good;
    Rgba warning;
    Rgba danger;
};

struct BoardPalette {
    Rgba light;
    Rgba dark;
    Rgba ink_on_light;
    Rgba ink_on_dark;
    Rgba last_move;
    Rgba selection;
    Rgba premove;
    Rgba green;
    Rgba red;
    Rgba blue;
    Rgba yellow;
    /// Tinted squares get a frame too, for eyes that a tint does not reach.
    bool framed_marks;
};

/// The two sides, where they stand for themselves: the evaluation bar, a chart.
inline constexpr Rgba white_side = rgb(0xF4F1EA);
inline constexpr Rgba black_side = rgb(0x3A3835);
inline constexpr Rgba shade = rgb(0x000000);
inline constexpr Rgba untinted = rgb(0xFFFFFF);

Palette palette_for(Appearance appearance);
BoardPalette board_palette_for(BoardTheme theme);

}  // namespace ferz
