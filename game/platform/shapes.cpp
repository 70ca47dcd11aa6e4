#include "platform/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace ferz {
namespace {

enum Channel { Red, Green, Blue, Alpha };

std::uint8_t channel(std::uint32_t color, int which) {
    return static_cast<std::uint8_t>(color >> (8 * which));
}

std::span<std::uint32_t> pixel_run(SDL_Surface& canvas, int y, int left, int right) {
    auto* row = static_cast<std::uint32_t*>(canvas.pixels) + std::ptrdiff_t{y} * (canvas.pitch / 4);
    return {row + left, row + std::max(left, right)};
}

void blend_run(std::span<std::uint32_t> pixels, std::uint32_t color) {
    const std::uint32_t red_blue = std::uint32_t{channel(color, Red)} << 16 | channel(color, Blue);
    const std::uint32_t green = color & 0xFF00U;
    const std::uint32_t alpha = channel(color, Alpha) + (channel(color, Alpha) >> 7U);  // 0 to 256
    if (alpha == 256) {
        std::fill(pixels.begin(), pixels.end(), red_blue | green);
        return;
    }
    for (std::uint32_t& pixel : pixels) {
        pixel = (((pixel & 0xFF00FFU) * (256 - alpha) + red_blue * alpha) >> 8 & 0xFF00FFU) |
                (((pixel & 0xFF00U) * (256 - alpha) + green * alpha) >> 8 & 0xFF00U);
    }
}

/// The first pixel whose centre is at or past a coordinate.
int first_pixel(float coordinate, int low, int high) {
    return static_cast<int>(std::clamp(std::ceil(coordinate - 0.5F), static_cast<float>(low),
                                       static_cast<float>(high)));
}

float edge_x(const Vertex& upper, const Vertex& lower, float y) {
    return upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
}

float twice_area(const Vertex& a, const Vertex& b, const Vertex& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

std::uint32_t color_at(const std::array<Vertex, 3>& corners, const Vertex& point, float area) {
    const auto& [a, b, c] = corners;
    const float share_a = twice_area(point, b, c) / area;
    const float share_b = twice_area(a, point, c) / area;
    std::uint32_t color = 0;
    for (int which = Red; which <= Alpha; ++which) {
        const float value = share_a * static_cast<float>(channel(a.color, which)) +
                            share_b * static_cast<float>(channel(b.color, which)) +
                            (1 - share_a - share_b) * static_cast<float>(channel(c.color, which));
        color |= static_cast<std::uint32_t>(std::clamp(value + 0.5F, 0.0F, 255.0F)) << (8 * which);
    }
    return color;
}

}  // namespace

void fill_triangle(SDL_Surface& canvas, std::array<Vertex, 3> corners) {
    std::sort(corners.begin(), corners.end(),
              [](const Vertex& a, const Vertex& b) { return a.y < b.y; });
    const auto& [top, middle, bottom] = corners;
    const float area = twice_area(top, middle, bottom);
    if (!std::isnormal(area)) {
        return;
    }
    const bool flat = top.color == middle.color && top.color == bottom.color;
    const SDL_Rect& clip = canvas.clip_rect;
    const int end = first_pixel(bottom.y, clip.y, clip.y + clip.h);
    for (int y = first_pixel(top.y, clip.y, clip.y + clip.h); y < end; ++y) {
        const float centre = static_cast<float>(y) + 0.5F;
        const float one = edge_x(top, bottom, centre);
        const float other =
            centre < middle.y ? edge_x(top, middle, centre) : edge_x(middle, bottom, centre);
        const int left = first_pixel(std::min(one, other), clip.x, clip.x + clip.w);
        const int right = first_pixel(std::max(one, other), clip.x, clip.x + clip.w);
        if (flat) {
            blend_run(pixel_run(canvas, y, left, right), top.color);
            continue;
        }
        for (int x = left; x < right; ++x) {
            const Vertex point{static_cast<float>(x) + 0.5F, centre};
            blend_run(pixel_run(canvas, y, x, x + 1), color_at(corners, point, area));
        }
    }
}

void fill_rectangle(SDL_Surface& canvas, SDL_Rect area, std::uint32_t color) {
    SDL_Rect visible;
    if (SDL_IntersectRect(&area, &canvas.clip_rect, &visible) == SDL_FALSE) {
        return;
    }
    for (int y = visible.y; y < visible.y + visible.h; ++y) {
        blend_run(pixel_run(canvas, y, visible.x, visible.x + visible.w), color);
    }
}

void copy_image(SDL_Surface& canvas, SDL_Rect area, SDL_Surface& image, SDL_Rect part,
                std::uint32_t tint) {
    SDL_SetSurfaceColorMod(&image, channel(tint, Red), channel(tint, Green), channel(tint, Blue));
    SDL_SetSurfaceAlphaMod(&image, channel(tint, Alpha));
    if (std::abs(area.w - part.w) <= 1 && std::abs(area.h - part.h) <= 1) {
        SDL_BlitSurface(&image, &part, &canvas, &area);
    } else {
        SDL_BlitScaled(&image, &part, &canvas, &area);
    }
}

}  // namespace ferz
