#include <array>
#include <numbers>

#include "widgets/board_view.hpp"
#include "widgets/imgui_points.hpp"

namespace ferz {
namespace {

/// Fills an outline that is not convex, from triangles that the caller names by their corners.
/// Only the outline is smoothed, so no seam shows through a translucent colour.
void fill_outline(const std::vector<ImVec2>& clockwise, const std::vector<int>& triangles,
                  Rgba color) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const int corners = static_cast<int>(clockwise.size());
    const auto outward = [&](int edge) {
        const ImVec2 from = clockwise[(edge + corners) % corners];
        const ImVec2 to = clockwise[(edge + 1) % corners];
        const float length = std::hypot(to.x - from.x, to.y - from.y);
        return ImVec2((to.y - from.y) / length, (from.x - to.x) / length);
    };
    const auto put = [&](int corner, float side) {
        const ImVec2 before = outward(corner - 1);
        const ImVec2 after = outward(corner);
        const float mitre = side / 2 / std::fmax(0.2F, 1 + before.x * after.x + before.y * after.y);
        const ImVec2 at(clockwise[corner].x + (before.x + after.x) * mitre,
                        clockwise[corner].y + (before.y + after.y) * mitre);
        list->PrimVtx(at, ImGui::GetFontTexUvWhitePixel(), side < 0 ? color : faded(color, 0));
    };
    const int vertices = static_cast<int>(triangles.size()) + 6 * corners;
    list->PrimReserve(vertices, vertices);
    for (const int corner : triangles) {
        put(corner, -1);
    }
    for (int corner = 0; corner < corners; ++corner) {
        const int next = (corner + 1) % corners;
        for (const auto& [which, side] : {std::pair(corner, -1.0F),
                                          {corner, 1.0F},
                                          {next, 1.0F},
                                          {corner, -1.0F},
                                          {next, 1.0F},
                                          {next, -1.0F}}) {
            put(which, side);
        }
    }
}

void draw_arrow(Point from, Point to, float square, Rgba color) {
    const float length = std::hypot(to.x - from.x, to.y - from.y) / square;
    const Point unit{(to.x - from.x) / length, (to.y - from.y) / length};
    const auto at = [&](float along, float aside) {
        return ImVec2(from.x + unit.x * along - unit.y * aside,
                      from.y + unit.y * along + unit.x * aside);
    };
    constexpr float tail = 0.28F;
    constexpr float shaft = 0.075F;
    constexpr float wing = 0.23F;
    const float tip = length - 0.08F;
    const float neck = tip - 0.38F;
    fill_outline({at(tail, -shaft), at(neck, -shaft), at(neck, -wing), at(tip, 0), at(neck, wing),
                  at(neck, shaft), at(tail, shaft)},
                 {0, 1, 5, 0, 5, 6, 1, 2, 3, 1, 3, 5, 3, 4, 5}, color);
}

ImVec2 around(Point centre, float radius, float turns) {
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return {centre.x + radius * std::sin(angle), centre.y - radius * std::cos(angle)};
}

void draw_star(Point centre, float square, Rgba color) {
    std::vector<ImVec2> outline;
    std::vector<int> triangles{1, 3, 5, 1, 5, 7, 1, 7, 9};
    for (int corner = 0; corner < 10; corner += 2) {
        outline.push_back(around(centre, square * 0.33F, static_cast<float>(corner) / 10));
        outline.push_back(around(centre, square * 0.15F, static_cast<float>(corner + 1) / 10));
        triangles.insert(triangles.end(), {(corner + 9) % 10, corner, corner + 1});
    }
    fill_outline(outline, triangles, color);
    ImGui::GetWindowDrawList()->AddPolyline(outline.data(), 10, mixed(color, shade, 0.45F),
                                            ImDrawFlags_Closed, square * 0.025F);
}

void draw_cross(Point centre, float square, Rgba color) {
    std::vector<ImVec2> outline;
    std::vector<int> triangles{0, 3, 6, 0, 6, 9};
    for (int corner = 0; corner < 12; corner += 3) {
        const float turns = static_cast<float>(corner) / 12;
        outline.push_back(around(centre, square * 0.065F, turns));
        outline.push_back(around(centre, square * 0.25F, turns + 0.0955F));
        outline.push_back(around(centre, square * 0.25F, turns + 0.1545F));
        triangles.insert(triangles.end(),
                         {corner, corner + 1, corner + 2, corner, corner + 2, (corner + 3) % 12});
    }
    fill_outline(outline, triangles, color);
}

void draw_mark(const Mark& mark, const BoardGeometry& geometry, Rgba color) {
    const Rect box = geometry.rect_of(mark.from);
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (mark.shape == Mark::Shape::Fill) {
        list->AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, faded(color, 0.6F));
    } else if (mark.shape == Mark::Shape::Star) {
        draw_star(box.centre(), box.width, faded(color, 1.2F));
    } else if (mark.shape == Mark::Shape::Cross) {
        draw_cross(box.centre(), box.width, color);
    } else if (mark.from == mark.to) {
        list->AddCircle(to_imgui(box.centre()), box.width * 0.465F, color, 64, box.width * 0.065F);
    } else {
        draw_arrow(box.centre(), geometry.centre_of(mark.to), box.width, color);
    }
}

}  // namespace

void draw_marks(const std::vector<Mark>& marks, MarkLayer layer, const BoardGeometry& geometry,
                const BoardPalette& colors) {
    const std::array hues{colors.green, colors.red, colors.blue, colors.yellow};
    for (const Mark& mark : marks) {
        const bool lies_under = mark.shape == Mark::Shape::Fill || mark.shape == Mark::Shape::Star;
        if (lies_under == (layer == MarkLayer::Under) && mark.from != NoSquare &&
            mark.to != NoSquare) {
            const Rgba hue = hues.at(static_cast<std::size_t>(mark.color));
            draw_mark(mark, geometry, faded(hue, mark.faint ? 0.42F : 0.8F));
        }
    }
}

}  // namespace ferz
