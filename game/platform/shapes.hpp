#pragma once

#include <SDL_surface.h>

#include <array>
#include <cstdint>

namespace ferz {

/// Colours are packed as ImGui packs them: red in the low byte, alpha in the high one.
struct Vertex {
    float x = 0;
    float y = 0;
    std::uint32_t color = 0;
};

/// Blends a triangle into an XRGB8888 surface, within its clip rectangle. SDL's own software
/// triangles snap to whole pixels, which destroys the half-pixel fringes that smooth an edge.
/// Triangles that share an edge never touch the same pixel.
void fill_triangle(SDL_Surface& canvas, std::array<Vertex, 3> corners);

void fill_rectangle(SDL_Surface& canvas, SDL_Rect area, std::uint32_t color);

struct ImagePart {
    /// ARGB8888, or white with a byte of opacity for each pixel.
    const SDL_Surface* surface = nullptr;
    SDL_Rect part{};
    /// Upside down.
    bool is_turned = false;
};

/// Blends it at its own size, multiplied by a colour. SDL's blit is several times slower with a
/// colour, and in a browser even without.
void copy_image(SDL_Surface& canvas, SDL_Point corner, const ImagePart& image, std::uint32_t tint);

}  // namespace ferz
