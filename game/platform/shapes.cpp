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

std::uint32_t in_canvas_order(std::uint32_t color) {
    return std::uint32_t{channel(color, Red)} << 16 | (color & 0xFF00U) | channel(color, Blue);
}

/// From 0 to 256, so that a shift can divide by it.
std::uint32_t weight_of(std::uint32_t level) {
    return level + (level >> 7U);
}

std::uint32_t blended(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
    return (((under & 0xFF00FFU) * (256 - weight) + (over & 0xFF00FFU) * weight) >> 8 & 0xFF00FFU) |
           (((under & 0xFF00U) * (256 - weight) + (over & 0xFF00U) * weight) >> 8 & 0xFF00U);
}

void blend_run(std::span<std::uint32_t> pixels, std::uint32_t color) {
    const std::uint32_t ink = in_canvas_order(color);
    const std::uint32_t weight = weight_of(channel(color, Alpha));
    if (weight == 256) {
        std::fill(pixels.begin(), pixels.end(), ink);
        return;
    }
    for (std::uint32_t& pixel : pixels) {
        pixel = blended(pixel, ink, weight);
    }
}

/// Both are in the canvas's order.
std::uint32_t tinted(std::uint32_t pixel, std::uint32_t ink) {
    const auto part = [&](int which) {
        return channel(pixel, which) * weight_of(channel(ink, which)) >> 8 << (8 * which);
    };
    return part(0) | part(1) | part(2);
}

/// `step` is 1, or -1 to read the image's row backwards.
template <typename Pixel>
void blend_image_run(std::span<std::uint32_t> pixels, const Pixel* image, std::ptrdiff_t step,
                     std::uint32_t tint) {
    constexpr bool is_stencil = sizeof(Pixel) == 1;
    const std::uint32_t ink = in_canvas_order(tint);
    const std::uint32_t opacity = weight_of(channel(tint, Alpha));
    for (std::ptrdiff_t x = 0; x < std::ssize(pixels); ++x) {
        const std::uint32_t over = image[x * step];
        if (const std::uint32_t alpha = is_stencil ? over : over >> 24U; alpha != 0) {
            const std::uint32_t seen = ink == 0xFFFFFFU ? over : tinted(over, ink);
            pixels[x] =
                blended(pixels[x], is_stencil ? ink : seen, weight_of(alpha) * opacity >> 8);
        }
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

void copy_image(SDL_Surface& canvas, SDL_Point corner, const ImagePart& image, std::uint32_t tint) {
    const auto& [surface, part, is_turned] = image;
    const SDL_Rect area{corner.x, corner.y, part.w, part.h};
    SDL_Rect visible;
    if (SDL_IntersectRect(&area, &canvas.clip_rect, &visible) == SDL_FALSE) {
        return;
    }
    const int step = is_turned ? -1 : 1;
    const int left = part.x + (is_turned ? part.w - 1 : 0) + step * (visible.x - area.x);
    const int top = part.y + (is_turned ? part.h - 1 : 0);
    for (int y = visible.y; y < visible.y + visible.h; ++y) {
        const std::span<std::uint32_t> run = pixel_run(canvas, y, visible.x, visible.x + visible.w);
        const std::ptrdiff_t row = std::ptrdiff_t{top + step * (y - area.y)} * surface->pitch;
        if (surface->format->BytesPerPixel == 1) {
            blend_image_run(run, static_cast<const Uint8*>(surface->pixels) + row + left, step,
                            tint);
        } else {
            blend_image_run(run, static_cast<const Uint32*>(surface->pixels) + row / 4 + left, step,
                            tint);
        }
    }
}

}  // namespace ferz
