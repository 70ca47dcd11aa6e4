#include "platform/painter.hpp"

#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "platform/imgui_adapter.hpp"

namespace ferz {
namespace {

constexpr int tile_size = 32;
constexpr Uint32 canvas_format = SDL_PIXELFORMAT_RGB888;

SDL_Rect rounded_rect(ImVec2 low, ImVec2 high) {
    // The bias makes a cast round down, which std::floor does far more slowly without SSE4.
    constexpr int bias = 1 << 16;
    const auto whole = [](float value) { return static_cast<int>(value + (bias + 0.5)) - bias; };
    return {whole(low.x), whole(low.y), whole(high.x) - whole(low.x), whole(high.y) - whole(low.y)};
}

SDL_Rect bounds_of(const std::array<Vertex, 3>& corners) {
    const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
    const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    return rounded_rect({left - 1, top - 1}, {right + 1, bottom + 1});
}

/// ImGui writes a rectangle as the triangles (a, b, c) and (a, c, d), clockwise from top left.
/// One that has been turned upside down begins at its bottom right.
bool starts_rectangle(const ImDrawVert* vertices, const ImDrawIdx* indices) {
    const ImDrawVert& a = vertices[indices[0]];
    const ImDrawVert& b = vertices[indices[1]];
    const ImDrawVert& c = vertices[indices[2]];
    const ImDrawVert& d = vertices[indices[5]];
    return indices[3] == indices[0] && indices[4] == indices[2] && a.pos.y == b.pos.y &&
           b.pos.x == c.pos.x && c.pos.y == d.pos.y && d.pos.x == a.pos.x &&
           (c.pos.x - a.pos.x) * (c.pos.y - a.pos.y) > 0 && a.col == b.col && a.col == c.col &&
           a.col == d.col;
}

void mix(std::uint64_t& hash, std::uint64_t value) {
    hash = (std::rotl(hash, 23) ^ value) * 0x9E3779B97F4A7C15ULL;
}

/// A word at a time, since each step waits for the one before.
void mix(std::uint64_t& hash, SDL_Rect rect) {
    mix(hash, std::bit_cast<std::uint64_t>(SDL_Point{rect.x, rect.y}));
    mix(hash, std::bit_cast<std::uint64_t>(SDL_Point{rect.w, rect.h}));
}

}  // namespace

std::optional<SDL_Rect> Painter::paint(const ImDrawData& frame, SDL_Surface* screen) {
    SDL_Surface* const before = canvas_;
    const SDL_Rect whole = rounded_rect({0, 0}, frame.DisplaySize);
    const auto suits = [&](const SDL_Surface* surface) {
        return surface != nullptr && surface->w == whole.w && surface->h == whole.h &&
               surface->format->format == canvas_format;
    };
    if (suits(screen)) {
        own_canvas_.reset();
    } else if (!suits(own_canvas_.get())) {
        own_canvas_.reset(SDL_CreateRGBSurfaceWithFormat(0, whole.w, whole.h, 32, canvas_format));
        forget();
    }
    canvas_ = suits(screen) ? screen : own_canvas_.get();
    if (canvas_ == nullptr) {
        return std::nullopt;
    }
    const bool is_resized = std::exchange(width_, whole.w) != whole.w;
    if (std::exchange(height_, whole.h) != whole.h || is_resized || canvas_ != before) {
        forget();
    }
    shapes_.clear();
    for (int list = 0; list < frame.CmdListsCount; ++list) {
        collect(*frame.CmdLists[list]);
    }
    const std::optional<SDL_Rect> changed = changed_area();
    if (changed) {
        for (const Shape& shape : shapes_) {
            draw(shape, *changed);
        }
    }
    return changed;
}

void Painter::forget() {
    tiles_.clear();
}

void Painter::collect(const ImDrawList& list) {
    const SDL_Rect whole{0, 0, canvas_->w, canvas_->h};
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
        const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset;
        const ImDrawIdx* end = index + command.ElemCount;
        const ImVec4& box = command.ClipRect;
        SDL_Rect clip = rounded_rect({box.x, box.y}, {box.z, box.w});
        SDL_IntersectRect(&clip, &whole, &clip);
        while (index < end) {
            const ImDrawVert& a = vertices[index[0]];
            const ImDrawVert& b = vertices[index[1]];
            const ImDrawVert& c = vertices[index[2]];
            Shape shape;
            shape.corners = {
                {{a.pos.x, a.pos.y, a.col}, {b.pos.x, b.pos.y, b.col}, {c.pos.x, c.pos.y, c.col}}};
            shape.is_rectangle = end - index >= 6 && starts_rectangle(vertices, index);
            shape.image.is_turned = shape.is_rectangle && c.pos.x < a.pos.x;
            if (shape.image.is_turned) {
                shape.area = rounded_rect(c.pos, a.pos);
            } else {
                shape.area =
                    shape.is_rectangle ? rounded_rect(a.pos, c.pos) : bounds_of(shape.corners);
            }
            if (shape.is_rectangle && a.uv.x != c.uv.x) {
                shape.image.surface = surface_of(command.GetTexID());
                const auto width = static_cast<float>(shape.image.surface->w);
                const auto height = static_cast<float>(shape.image.surface->h);
                shape.image.part = rounded_rect({a.uv.x * width, a.uv.y * height},
                                                {c.uv.x * width, c.uv.y * height});
            }
            if (SDL_IntersectRect(&shape.area, &clip, &shape.clip) == SDL_TRUE) {
                shapes_.push_back(shape);
            }
            index += shape.is_rectangle ? 6 : 3;
        }
    }
}

std::optional<SDL_Rect> Painter::changed_area() {
    const int columns = canvas_->w / tile_size + 1;
    const int count = columns * (canvas_->h / tile_size + 1);
    std::vector<std::uint64_t> tiles(count);
    for (const Shape& shape : shapes_) {
        auto hash = reinterpret_cast<std::uint64_t>(shape.image.surface);
        mix(hash, shape.clip);
        mix(hash, shape.image.part);
        for (const Vertex& corner : shape.corners) {
            mix(hash, std::bit_cast<std::uint64_t>(SDL_FPoint{corner.x, corner.y}));
            mix(hash, corner.color);
        }
        const SDL_Rect& box = shape.clip;
        for (int y = box.y / tile_size; y <= (box.y + box.h - 1) / tile_size; ++y) {
            for (int x = box.x / tile_size; x <= (box.x + box.w - 1) / tile_size; ++x) {
                mix(tiles[y * columns + x], hash);
            }
        }
    }
    SDL_Rect changed{};
    for (int tile = 0; tile < count; ++tile) {
        if (tiles_.empty() || tiles[tile] != tiles_[tile]) {
            const SDL_Rect box{tile % columns * tile_size, tile / columns * tile_size, tile_size,
                               tile_size};
            SDL_UnionRect(&changed, &box, &changed);
        }
    }
    tiles_ = std::move(tiles);
    return SDL_RectEmpty(&changed) == SDL_TRUE ? std::nullopt : std::optional(changed);
}

void Painter::draw(const Shape& shape, SDL_Rect limit) {
    if (SDL_IntersectRect(&shape.clip, &limit, &limit) == SDL_FALSE) {
        return;
    }
    SDL_SetClipRect(canvas_, &limit);
    if (shape.image.surface != nullptr) {
        copy_image(*canvas_, {shape.area.x, shape.area.y}, shape.image, shape.corners[0].color);
    } else if (shape.is_rectangle) {
        fill_rectangle(*canvas_, shape.area, shape.corners[0].color);
    } else {
        fill_triangle(*canvas_, shape.corners);
    }
}

}  // namespace ferz
