#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "platform/shapes.hpp"
#include "platform/surface.hpp"

struct ImDrawData;
struct ImDrawList;

namespace ferz {

/// Turns a frame's draw lists into pixels. It keeps a fingerprint of what covers each tile of the
/// canvas and paints only where that changed, so a still picture costs nothing and a drag little.
class Painter {
public:
    /// Returns the area of the canvas that changed. The canvas is `screen` itself where that has
    /// our pixel format, which saves a copy of the whole picture.
    std::optional<SDL_Rect> paint(const ImDrawData& frame, SDL_Surface* screen = nullptr);
    /// Makes the next frame paint everything: for when the window or an image lost its pixels.
    void forget();
    /// What the last frame was painted on.
    SDL_Surface* canvas() const { return canvas_; }

private:
    /// An upright rectangle, plain or from an image, or else a triangle.
    struct Shape {
        SDL_Rect area{};
        SDL_Rect clip{};
        std::array<Vertex, 3> corners{};
        bool is_rectangle = false;
        ImagePart image;
    };

    void collect(const ImDrawList& list);
    std::optional<SDL_Rect> changed_area();
    void draw(const Shape& shape, SDL_Rect limit);

    Surface own_canvas_;
    SDL_Surface* canvas_ = nullptr;
    int width_ = 0;
    int height_ = 0;
    std::vector<Shape> shapes_;
    std::vector<std::uint64_t> tiles_;
};

}  // namespace ferz
