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

/// Blends part of an image, multiplied by a colour.
void copy_image(SDL_Surface& canvas, SDL_Rect area, SDL_Surface& image, SDL_Rect part,
                std::uint32_t tint);

}  // namespace ferz
