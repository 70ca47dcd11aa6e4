#include "ui/coach/chances_graph.hpp"

#include <algorithm>
#include <cmath>

#include "app/coach/coach_marks.hpp"

namespace ferz {
namespace {

// A point for the start, and one after each move.
std::vector<Point> graph_points(const GameReview& review, Rect area) {
    const auto height_of = [&area](Score white_score) {
        return area.bottom() - area.height * static_cast<float>(winning_chances(white_score) / 100);
    };
    const Judgement& first = review.moves.front();
    std::vector<Point> points{
        {area.x, height_of(first.mover() == White ? first.best.score : -first.best.score)}};
    const float step = area.width / static_cast<float>(review.moves.size());
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        points.push_back({area.x + step * static_cast<float>(index + 1),
                          height_of(review.white_score_after(index))});
    }
    return points;
}

// Column by column, since neighbouring polygons would show their seams.
void fill_under(Widgets& ui, const std::vector<Point>& points, Rect area) {
    const auto spans = static_cast<float>(points.size() - 1);
    for (int column = 0; column < static_cast<int>(area.width); ++column) {
        const float x = area.x + static_cast<float>(column);
        const float place = (x + 0.5F - area.x) / area.width * spans;
        const auto left = static_cast<std::size_t>(place);
        const float top = std::lerp(points[left].y, points[left + 1].y, place - std::floor(place));
        ui.draw_box({x, std::round(top), 1, area.bottom() - std::round(top)}, white_side, 0);
    }
}

}  // namespace

std::optional<std::size_t> draw_chances_graph(Widgets& ui, const GameReview& review,
                                              std::optional<std::size_t> current) {
    const Widgets::Hit hit =
        ui.hit({Role::Chart, ui.language().tr("Winning chances")}, ui.width(), ui.px(72));
    const float margin = ui.px(4);
    const Rect area{hit.rect.x + margin, hit.rect.y + margin, hit.rect.width - 2 * margin,
                    hit.rect.height - 2 * margin};
    const std::vector<Point> points = graph_points(review, area);
    ui.draw_box(hit.rect, black_side, 6);
    fill_under(ui, points, area);
    ui.draw_box({area.x, std::round(area.centre().y), area.width, 1},
                mixed(white_side, black_side, 0.5F), 0);
    if (current) {
        ui.draw_box({std::round(points.at(*current).x - ui.px(1)), area.y, ui.px(2), area.height},
                    ui.palette().accent, 0);
    }
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        if (const Verdict verdict = review.moves[index].verdict; verdict >= Verdict::Mistake) {
            ui.draw_disc(points[index + 1], 4.5F, black_side);
            ui.draw_disc(points[index + 1], 3.5F, ui.color(tone_of(verdict)));
        }
    }
    if (!hit.held) {
        return std::nullopt;
    }
    const float share = std::clamp((Widgets::pointer().x - area.x) / area.width, 0.0F, 1.0F);
    return std::lround(share * static_cast<float>(review.moves.size()));
}

}  // namespace ferz
