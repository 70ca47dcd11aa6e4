#include "widgets/palette.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {
namespace {

float component(Rgba color, unsigned index) {
    return static_cast<float>(color >> (8 * index) & 0xFFU);
}

double luminance(Rgba color) {
    const auto linear = [color](unsigned index) {
        const double value = component(color, index) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

BoardPalette board_of(std::uint32_t light, std::uint32_t dark, std::uint32_t ink) {
    return {.light = rgb(light),
            .dark = rgb(dark),
            .ink_on_light = rgb(ink),
            .ink_on_dark = mixed(rgb(ink), shade, 0.62F),
            .last_move = faded(rgb(0xF2CE3F), 0.46F),
            .selection = rgb(0x1C5E45),
            .premove = rgb(0x2B3F8F),
            .green = rgb(0x1B7F4B),
            .red = rgb(0xCF2F27),
            .blue = rgb(0x1F5FC4),
            .yellow = rgb(0xE89A0C),
            .framed_marks = false};
}

}  // namespace

Rgba mixed(Rgba from, Rgba to, float share) {
    Rgba color = 0;
    for (unsigned index = 0; index < 4; ++index) {
        const float value = std::lerp(component(from, index), component(to, index), share);
        color |= static_cast<Rgba>(std::lround(value)) << (8 * index);
    }
    return color;
}

double contrast(Rgba one, Rgba other) {
    const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

Palette palette_for(Appearance appearance) {
    if (appearance == Appearance::Light) {
        return {.background = rgb(0xEBE7E0),
                .panel = rgb(0xFCFBF8),
                .control = rgb(0xEFECE5),
                .line = rgb(0xD6D1C7),
                .text = rgb(0x26231F),
                .muted = rgb(0x625C53),
                .accent = rgb(0x85540A),
                .on_accent = rgb(0xFFFFFF),
                .good = rgb(0x1D6B40),
                .warning = rgb(0x964709),
                .danger = rgb(0xAE2A22)};
    }
    return {.background = rgb(0x1A1917),
            .panel = rgb(0x252421),
            .control = rgb(0x34322E),
            .line = rgb(0x47443F),
            .text = rgb(0xEFECE5),
            .muted = rgb(0xB3ADA2),
            .accent = rgb(0xE5B864),
            .on_accent = rgb(0x241B09),
            .good = rgb(0x86CB9A),
            .warning = rgb(0xF2A565),
            .danger = rgb(0xF8958A)};
}

BoardPalette board_palette_for(BoardTheme theme) {
    BoardPalette board = board_of(0xEFDDBD, 0xB68A62, 0x6E4C2D);
    switch (theme) {
        case BoardTheme::Walnut:
            return board;
        case BoardTheme::Meadow:
            return board_of(0xEBEBD3, 0x7D9B69, 0x425C33);
        case BoardTheme::Slate:
            return board_of(0xDFE4E8, 0x8499AB, 0x40566A);
        case BoardTheme::ColorBlind:
            // Blue against orange, and light against dark, survive every common colour blindness.
            board = board_of(0xECECEC, 0x7FA3C7, 0x2F5377);
            board.last_move = faded(rgb(0xF0E442), 0.6F);
            board.green = rgb(0x00497A);
            board.red = rgb(0xD55E00);
            board.blue = rgb(0x7B3294);
            break;
        case BoardTheme::HighContrast:
            board = board_of(0xFFFFFF, 0x858585, 0x000000);
            board.last_move = faded(rgb(0xFFE000), 0.7F);
            break;
    }
    board.selection = rgb(0x101828);
    board.framed_marks = true;
    return board;
}

}  // namespace ferz
