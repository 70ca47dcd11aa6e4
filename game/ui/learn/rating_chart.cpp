#include "ui/learn/rating_chart.hpp"

#include <algorithm>
#include <cmath>

#include "app/play/rater.hpp"
#include "store/game_filter.hpp"
#include "system/desktop.hpp"
#include "text/date_text.hpp"
#include "text/level_text.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_dotted_games = 30;

/// Round ratings that enclose the whole history in at most four steps.
struct RatingAxis {
    int low = 0;
    int high = 0;
    int step = 0;
};

RatingAxis axis_for(const std::vector<Glicko>& history) {
    const auto [lowest, highest] =
        std::minmax_element(history.begin(), history.end(),
                            [](const Glicko& a, const Glicko& b) { return a.rating < b.rating; });
    RatingAxis axis;
    for (const int step : {50, 100, 200, 500, 1000}) {
        axis = {shown_rating(*lowest) / step * step, (shown_rating(*highest) / step + 1) * step,
                step};
        if (axis.high - axis.low <= 4 * step) {
            break;
        }
    }
    return axis;
}

float height_of(double rating, const RatingAxis& axis, const Rect& plot) {
    return plot.y + plot.height * static_cast<float>((axis.high - rating) / (axis.high - axis.low));
}

Tone tone_of(PlayerResult result) {
    return result == PlayerResult::Win    ? Tone::Good
           : result == PlayerResult::Loss ? Tone::Danger
                                          : Tone::Muted;
}

std::string describe_point(const Language& language, const PlayerRating& rating,
                           std::size_t point) {
    constexpr std::array sentences{mark_tr("{0}: a loss to level {1}. Rating {2}."),
                                   mark_tr("{0}: a draw with level {1}. Rating {2}."),
                                   mark_tr("{0}: a win against level {1}. Rating {2}.")};
    const RatedGame& game = rating.games()[point - 1];
    return language.format(sentences[static_cast<std::size_t>(game.result)],
                           date_text(language, local_time_text(std::chrono::sys_seconds(
                                                   std::chrono::seconds(game.finished_at)))),
                           game.opponent_rating, rating_text(rating.history()[point]));
}

void draw_rating_axis(Widgets& ui, const RatingAxis& axis, const Rect& plot) {
    for (int value = axis.low; value <= axis.high; value += axis.step) {
        const float y = std::round(height_of(value, axis, plot));
        const std::string label = std::to_string(value);
        const Point size = ui.measure(label, Font::Small);
        ui.draw_text({plot.x - size.x - ui.px(8), y - size.y / 2}, label, Font::Small,
                     ui.color(Tone::Muted));
        ui.draw_box({plot.x, y, plot.width, 1}, ui.palette().line, 0);
    }
}

void draw_score_bar(Widgets& ui, const ResultTally& score, Rect bar) {
    const float per_game = bar.width / static_cast<float>(score.games());
    const std::array parts{std::pair{score.wins, PlayerResult::Win},
                           std::pair{score.draws, PlayerResult::Draw},
                           std::pair{score.losses, PlayerResult::Loss}};
    for (const auto& [games, result] : parts) {
        bar.width = per_game * static_cast<float>(games);
        if (games > 0) {
            ui.draw_box({bar.x, bar.y, std::max(bar.width - ui.px(2), 1.0F), bar.height},
                        ui.color(tone_of(result)), 3);
        }
        bar.x += bar.width;
    }
}

/// "1700", or "1700–1850": those that were really played, of the levels nearest to a step.
std::string levels_played(const PlayerRating& rating, std::size_t step) {
    LevelTally played{.lowest = full_strength_rating};
    for (const RatedGame& game : rating.games()) {
        if (nearest_level(game.opponent_rating) == step) {
            played.lowest = std::min(played.lowest, game.opponent_rating);
            played.highest = std::max(played.highest, game.opponent_rating);
        }
    }
    return levels_text(played);
}

/// The two functions tell of a point after the first.
void draw_history(Widgets& ui, const char* label, const std::vector<Glicko>& history,
                  const std::function<Tone(std::size_t)>& tone_at,
                  const std::function<std::string(std::size_t)>& words_at) {
    if (history.size() < 2) {
        return;
    }
    const Widgets::Hit hit = ui.hit({Role::Chart, label}, ui.width(), ui.px(120));
    const float left = ui.measure("0000", Font::Small).x + ui.px(8);
    const Rect plot{hit.rect.x + left, hit.rect.y + ui.px(10), hit.rect.width - left - ui.px(8),
                    hit.rect.height - ui.px(20)};
    const RatingAxis axis = axis_for(history);
    draw_rating_axis(ui, axis, plot);

    const float pitch = plot.width / static_cast<float>(history.size() - 1);
    const auto place_of = [&](std::size_t point) {
        return Point{plot.x + pitch * static_cast<float>(point),
                     height_of(history[point].rating, axis, plot)};
    };
    for (std::size_t point = 1; point < history.size(); ++point) {
        ui.draw_line(place_of(point - 1), place_of(point), ui.color(Tone::Accent), 2);
    }
    const std::size_t first_dot = history.size() <= most_dotted_games ? 1 : history.size() - 1;
    for (std::size_t point = first_dot; point < history.size(); ++point) {
        ui.draw_disc(place_of(point), 3.5F, ui.color(tone_at(point)));
    }
    if (hit.hovered) {
        const float across = std::clamp(Widgets::pointer().x - plot.x, 0.0F, plot.width);
        const auto point = static_cast<std::size_t>(std::lround(across / pitch));
        ui.draw_ring(place_of(point), 6, ui.color(Tone::Normal), 1.5F);
        ui.tooltip(point == 0
                       ? ui.language().format("Starting rating: {0}", rating_text(history[0]))
                       : words_at(point));
    }
}

}  // namespace

void draw_rating_chart(Widgets& ui, const PlayerRating& rating) {
    draw_history(
        ui, ui.language().tr("Your rating from game to game"), rating.history(),
        [&](std::size_t point) { return tone_of(rating.games()[point - 1].result); },
        [&](std::size_t point) { return describe_point(ui.language(), rating, point); });
}

void draw_rating_chart(Widgets& ui, const PuzzleBook& book) {
    draw_history(
        ui, ui.language().tr("Your rating from puzzle to puzzle"), book.history(),
        [&](std::size_t point) {
            return book.try_behind(point).is_solved ? Tone::Good : Tone::Danger;
        },
        [&](std::size_t point) {
            return fmt::format(
                "{}: {}", date_text(ui.language(), local_time_text(book.try_behind(point).time)),
                rating_text(book.history()[point]));
        });
}

void draw_level_scores(Widgets& ui, const PlayerRating& rating) {
    const Language& language = ui.language();
    const auto scores = rating.scores_by_level();
    for (std::size_t level = 0; level < scores.size(); ++level) {
        const ResultTally& score = scores[level];
        if (score.games() == 0) {
            continue;
        }
        const std::string tally =
            fmt::format("{} · {} · {}", score.wins, score.draws, score.losses);
        const Point size = ui.measure(tally, Font::Body);
        const std::string name = fmt::format("{} {}", levels_played(rating, level),
                                             level_name(language, level_ratings[level]));
        const Point at = Widgets::next_place();
        const float width = ui.width();
        ui.space(width, size.y + ui.px(12), fmt::format("{}: {}", name, tally));
        ui.draw_text(at, ui.shortened(name, Font::Body, width - size.x - ui.px(8)), Font::Body,
                     ui.color(Tone::Normal));
        ui.draw_text({at.x + width - size.x, at.y}, tally, Font::Body, ui.color(Tone::Muted));
        draw_score_bar(ui, score, {at.x, at.y + size.y + ui.px(4), width, ui.px(6)});
    }
}

}  // namespace ferz
