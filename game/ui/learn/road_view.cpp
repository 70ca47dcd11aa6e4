#include "ui/learn/road_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ferz {
namespace {

constexpr float waypoint_radius = 23;

struct PlacedWaypoint {
    Widgets::Hit hit;
    Point centre;
    /// Where its words go.
    Rect words;
};

bool is_passed(const Waypoint& stop) {
    return stop.state == Waypoint::State::Done || stop.state == Waypoint::State::Skipped;
}

Font title_font(const Waypoint& stop) {
    return stop.state == Waypoint::State::Here ? Font::Bold : Font::Body;
}

PlacedWaypoint place_waypoint(Widgets& ui, const Waypoint& stop, std::size_t index) {
    constexpr std::array bends{32.0F, 56.0F, 80.0F, 56.0F};
    const float bend = ui.px(bends.at(index % bends.size()));
    const float indent = bend + ui.px(waypoint_radius + 14);
    const float room = ui.width() - indent - ui.px(4);
    const float height = ui.measure(stop.title, title_font(stop), room).y +
                         (stop.detail.empty() ? 0 : ui.measure(stop.detail, Font::Small, room).y);
    std::string detail = stop.detail;
    if (stop.state == Waypoint::State::Done) {
        detail += detail.empty() ? "✓" : " · ✓";
    }
    const Widgets::Hit hit = ui.hit({Role::Row, stop.title, false, true, detail}, ui.width(),
                                    std::max(ui.px(72), height + ui.px(12)));
    const float middle = std::round(hit.rect.centre().y);
    return {hit,
            {hit.rect.x + bend, middle},
            {hit.rect.x + indent, middle - std::round(height / 2), room, height}};
}

void draw_stretch(Widgets& ui, Point from, Point to, Rgba colour) {
    constexpr int pieces = 6;
    Point last = from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const float share = static_cast<float>(piece) / pieces;
        const Point next{std::lerp(from.x, to.x, share * share * (3 - 2 * share)),
                         std::lerp(from.y, to.y, share)};
        ui.draw_line(last, next, colour, 10);
        ui.draw_disc(next, 5, colour);
        last = next;
    }
}

void draw_waypoint(Widgets& ui, const Waypoint& stop, const PlacedWaypoint& place) {
    const Palette& palette = ui.palette();
    const bool is_here = stop.state == Waypoint::State::Here;
    const Rgba passed = stop.state == Waypoint::State::Done ? palette.good : palette.muted;
    const Rgba rim = is_passed(stop) ? passed : palette.line;
    ui.draw_disc(place.centre, waypoint_radius + (is_here ? 5.0F : 2.5F),
                 is_here ? palette.accent : rim);
    ui.draw_disc(place.centre, waypoint_radius, white_side);
    stop.picture(square_around(place.centre, ui.px(2 * waypoint_radius)));
    if (is_passed(stop)) {
        const Point corner{place.centre.x + ui.px(18), place.centre.y + ui.px(17)};
        ui.draw_disc(corner, 9, passed);
        ui.draw_icon(corner, "tick", palette.panel, 14);
    }
    const Rect& words = place.words;
    ui.draw_text({words.x, words.y}, stop.title, title_font(stop), palette.text, words.width);
    ui.draw_text({words.x, words.y + ui.measure(stop.title, title_font(stop), words.width).y},
                 stop.detail, Font::Small, is_here ? palette.accent : palette.muted, words.width);
}

}  // namespace

void draw_road(Widgets& ui, const std::vector<Waypoint>& stops) {
    std::vector<PlacedWaypoint> places;
    ui.spaced(0, [&] {
        for (const Waypoint& stop : stops) {
            places.push_back(place_waypoint(ui, stop, places.size()));
            if (places.back().hit.hovered) {
                ui.draw_box(places.back().hit.rect, ui.palette().control, 12);
            }
        }
    });
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const bool is_travelled =
            is_passed(stops[index - 1]) && stops[index].state != Waypoint::State::Ahead;
        draw_stretch(ui, places[index - 1].centre, places[index].centre,
                     is_travelled ? ui.palette().good
                                  : mixed(ui.palette().line, ui.palette().accent, 0.25F));
    }
    for (std::size_t index = 0; index < stops.size(); ++index) {
        if (ui.is_in_sight(places[index].hit.rect)) {
            draw_waypoint(ui, stops[index], places[index]);
        }
        if (places[index].hit.pressed) {
            stops[index].open();
        }
    }
}

}  // namespace ferz
