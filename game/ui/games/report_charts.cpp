#include "ui/games/report_charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "insights/report_text.hpp"
#include "text/date_text.hpp"
#include "text/number_text.hpp"

namespace ferz {
namespace {

constexpr float bar_row_units = 40;

/// Wins, draws and losses.
std::array<Rgba, 3> tally_colours(const Palette& palette) {
    return {palette.good, palette.muted, palette.danger};
}

/// Writes the row's texts, and returns the room for its bar.
Rect draw_bar_caption(Widgets& ui, Rect row, std::string_view title, std::string_view value,
                      Font font) {
    const float value_width = ui.measure(value, font).x;
    ui.draw_text({row.x, row.y}, ui.shortened(title, font, row.width - value_width - ui.px(8)),
                 font, ui.palette().text);
    ui.draw_text({row.right() - value_width, row.y}, value, font, ui.palette().text);
    return {row.x, row.bottom() - ui.px(12), row.width, ui.px(8)};
}

double average_around(std::span<const AccuracyPoint> points, std::size_t index) {
    const std::size_t reach = std::max<std::size_t>(points.size() / 10, 2);
    const std::size_t end = std::min(index + reach + 1, points.size());
    GameSample sample;
    for (std::size_t near = index - std::min(index, reach); near < end; ++near) {
        sample.add(points[near].accuracy);
    }
    return sample.mean();
}

}  // namespace

bool draw_tally_bar(Widgets& ui, std::string_view title, const GameTally& tally, int most_games,
                    Font font) {
    const std::string record = tally_text(ui.language(), tally);
    const Widgets::Hit hit =
        ui.hit({Role::Chart, std::string(title), tally.percent(), true, record}, ui.width(),
               ui.px(bar_row_units));
    ui.tooltip(record);
    if (hit.hovered) {
        ui.draw_box(hit.rect, ui.palette().control, 6);
    }
    const std::string score = ui.language().format("{}% of {}", tally.percent(), tally.games());
    const Rect bar = draw_bar_caption(ui, hit.rect.shrunk(ui.px(2)), title, score, font);
    const std::array counts{tally.wins, tally.draws, tally.losses};
    const float width_of_a_game = bar.width / static_cast<float>(most_games);
    float left = bar.x;
    for (std::size_t result = 0; result < counts.size(); ++result) {
        const float width = width_of_a_game * static_cast<float>(counts[result]);
        if (counts[result] > 0) {
            // The gap tells the parts apart for eyes that their colours do not.
            ui.draw_box(
                {std::round(left), bar.y, std::max(std::round(width - ui.px(2)), 1.0F), bar.height},
                tally_colours(ui.palette())[result], 2);
        }
        left += width;
    }
    return hit.pressed;
}

void draw_tally_legend(Widgets& ui) {
    const Language& language = ui.language();
    const std::array names{language.tr_in("legend", "wins"), language.tr_in("legend", "draws"),
                           language.tr_in("legend", "losses")};
    const Rect row = ui.space(ui.width(), ui.measure(names[0], Font::Small).y,
                              fmt::format("{}, {}, {}", names[0], names[1], names[2]));
    float left = row.x;
    for (std::size_t result = 0; result < names.size(); ++result) {
        ui.draw_disc({left + ui.px(5), row.centre().y}, 4, tally_colours(ui.palette())[result]);
        ui.draw_text({left + ui.px(13), row.y}, names[result], Font::Small, ui.palette().muted);
        left += ui.measure(names[result], Font::Small).x + ui.px(22);
    }
}

void draw_accuracy_bar(Widgets& ui, std::string_view title, double accuracy) {
    const std::string value = percent_text(ui.language(), accuracy);
    const Rect row =
        ui.space(ui.width(), ui.px(bar_row_units - 4), fmt::format("{}: {}", title, value));
    Rect bar = draw_bar_caption(ui, row, title, value, Font::Body);
    ui.draw_box(bar, ui.palette().control, 2);
    bar.width = std::round(bar.width * static_cast<float>(accuracy) / 100);
    ui.draw_box(bar, ui.palette().accent, 2);
}

void draw_accuracy_over_time(Widgets& ui, std::span<const AccuracyPoint> points) {
    constexpr std::size_t most_dots = 300;
    constexpr std::size_t most_line_points = 40;
    const Palette& palette = ui.palette();
    const Rect box =
        ui.space(ui.width(), ui.px(150), ui.language().tr("Accuracy from game to game"));
    const Point label = ui.measure("100", Font::Small);
    const float left = box.x + label.x + ui.px(8);
    const Rect area{left, box.y + label.y / 2, box.right() - left - ui.px(4),
                    box.height - 2 * label.y};
    const double lowest = std::ranges::min(points, {}, &AccuracyPoint::accuracy).accuracy;
    const double bottom = std::min(20 * std::floor(lowest / 20), 80.0);
    const auto height_of = [&](double accuracy) {
        return area.bottom() -
               area.height * static_cast<float>((accuracy - bottom) / (100 - bottom));
    };
    const auto place_of = [&](std::size_t index, double accuracy) {
        return Point{
            area.x + area.width * static_cast<float>(index) / static_cast<float>(points.size() - 1),
            height_of(accuracy)};
    };
    for (const double level : {bottom, (bottom + 100) / 2, 100.0}) {
        ui.draw_box({area.x, std::round(height_of(level)), area.width, 1}, palette.line, 0);
        ui.draw_text({box.x, std::round(height_of(level) - label.y / 2)},
                     fmt::format("{:.0f}", level), Font::Small, palette.muted);
    }
    for (std::size_t index = 0; index < points.size(); index += points.size() / most_dots + 1) {
        ui.draw_disc(place_of(index, points[index].accuracy), 2, faded(palette.muted, 0.7F));
    }
    const std::size_t steps = std::min(points.size() - 1, most_line_points);
    Point from = place_of(0, average_around(points, 0));
    for (std::size_t step = 1; step <= steps; ++step) {
        const std::size_t index = step * (points.size() - 1) / steps;
        const Point to = place_of(index, average_around(points, index));
        ui.draw_line(std::exchange(from, to), to, palette.accent, 2);
    }
    const std::string last = date_text(ui.language(), points.back().when);
    const float dates_top = box.bottom() - label.y;
    ui.draw_text({area.x, dates_top}, date_text(ui.language(), points.front().when), Font::Small,
                 palette.muted);
    ui.draw_text({area.right() - ui.measure(last, Font::Small).x, dates_top}, last, Font::Small,
                 palette.muted);
}

}  // namespace ferz
