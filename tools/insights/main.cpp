// Works out how people of each rating play, from the files that review_sample.py leaves.

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>

#include "insights/norms.hpp"
#include "notation/pgn_reader.hpp"
#include "planting.hpp"

namespace {

using namespace ferz;

constexpr const char* norms_usage = R"(Usage: ferz-norms COMMAND FOLDER
  fit    Prints the table for assets/insights/norms.txt.
  check  Tries the report on players who are drawn from the games, with and without a weakness.
)";

/// Shares by rating, whose odds change by one factor with each hundred points. A straight line
/// through the shares themselves would lie far above those of club players, because beginners' are
/// several times theirs.
class ShareByRating {
public:
    void add(int rating, double part, double whole) {
        if (whole > 0) {
            points_.push_back({static_cast<double>(rating), part, whole});
        }
    }

    std::size_t size() const { return points_.size(); }

    /// At the lowest and the highest rating of a table.
    std::pair<double, double> ends() const {
        constexpr double rarest = 1e-4;
        const double weight = sum([](const Point& point) { return point.whole; });
        const double centre =
            sum([](const Point& point) { return point.whole * point.rating; }) / weight;
        const double mean =
            std::max(sum([](const Point& point) { return point.part; }) / weight, rarest);
        const auto pull = [&](const Point& point) {
            return (point.part - mean * point.whole) * (point.rating - centre);
        };
        const double pulls = sum(pull);
        const double noise = sum([&](const Point& point) { return pull(point) * pull(point); });
        const double spread = sum([&](const Point& point) {
            return point.whole * mean * (1 - mean) * (point.rating - centre) *
                   (point.rating - centre);
        });
        // One step of Newton's method, with James and Stein's shrinking: a slope that chance could
        // give is flattened.
        const double slope = pulls * pulls > noise ? (pulls - noise / pulls) / spread : 0;
        double level = log_odds(mean);
        const auto at = [&](double rating) {
            return share_with_log_odds(level + slope * (rating - centre));
        };
        for (int step = 0; step < 3; ++step) {
            const double fitted =
                sum([&](const Point& point) { return point.whole * at(point.rating); }) / weight;
            level += log_odds(mean) - log_odds(fitted);
        }
        return {at(Norms::lowest_rating), at(Norms::highest_rating)};
    }

private:
    struct Point {
        double rating;
        double part;
        double whole;
    };

    template <typename Term>
    double sum(Term term) const {
        double total = 0;
        for (const Point& point : points_) {
            total += term(point);
        }
        return total;
    }

    std::vector<Point> points_;
};

using Figures = std::map<std::string, ShareByRating>;

void add_reviewed(Figures& figures, const PlayedGame& game, const ReviewedPlay& play) {
    const auto add = [&](std::string_view figure, double part, double whole) {
        figures[std::string(figure)].add(game.rating, part, whole);
    };
    const auto add_errors = [&](std::string_view figure, const ErrorRate& rate) {
        add(figure, rate.errors, rate.moves);
    };
    add(norm::accuracy, play.accuracy, 100);
    add(norm::wins_let_slip, game.result == PlayerResult::Win ? 0 : 1,
        play.worst_ply_when_winning ? 1 : 0);
    add_errors(norm::short_of_time, play.short_of_time);
    add_errors(norm::hurried, play.hurried);
    add_errors(norm::unhurried, play.with_time.without(play.hurried));
    for (const PlayPhase phase : game_phases) {
        add_errors(norm::errors_in(phase), play.errors_by_phase[static_cast<std::size_t>(phase)]);
    }
    std::map<std::optional<Theme>, double> costs;
    double cost = 0;
    for (const PlayerFault& fault : play.faults) {
        costs[fault.theme] += fault.loss;
        cost += fault.loss;
    }
    for (int index = 0; index < theme_count; ++index) {
        const auto theme = static_cast<Theme>(index);
        add(norm::cost_of(theme), costs[theme], cost);
    }
}

Figures reviewed_figures(std::span<const PlayedGame> reviewed) {
    Figures figures;
    for (const PlayedGame& game : reviewed) {
        if (game.review) {
            add_reviewed(figures, game, *game.review);
        }
    }
    return figures;
}

Figures clock_figures(std::span<const PlayedGame> timed) {
    Figures figures;
    for (const PlayedGame& game : timed) {
        if (game.result == PlayerResult::Loss && game.time.speed < GameSpeed::Daily &&
            game.rating <= Norms::highest_rating) {
            figures[norm::losses_on_time(game.time)].add(game.rating,
                                                         game.is_lost_on_time() ? 1 : 0, 1);
        }
    }
    return figures;
}

std::string table_of(const Figures& figures) {
    constexpr std::size_t fewest_games = 10;
    std::string table;
    for (const auto& [name, figure] : figures) {
        if (figure.size() >= fewest_games) {
            const auto [low, high] = figure.ends();
            table += fmt::format("{} {:.4f} {:.4f}\n", name, low, high);
        }
    }
    return table;
}

/// Each game twice, once from each side.
std::vector<PlayedGame> sides_of_games_in(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<PlayedGame> sides;
    PgnReader reader(file);
    while (const std::optional<PgnResult> game = reader.next()) {
        for (const Color side : colors) {
            if (auto played = *game ? played_game(**game, side) : std::nullopt) {
                played->review = annotated_play(**game, side);
                sides.push_back(std::move(*played));
            }
        }
    }
    if (sides.empty()) {
        throw std::runtime_error(path + " has no games");
    }
    return sides;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 2 || (words[0] != "fit" && words[0] != "check")) {
        std::cerr << norms_usage;
        return 2;
    }
    const std::vector<PlayedGame> reviewed = sides_of_games_in(words[1] + "/reviewed.pgn");
    const std::vector<PlayedGame> timed = sides_of_games_in(words[1] + "/timed.pgn");
    if (words[0] == "fit") {
        std::cout << table_of(reviewed_figures(reviewed)) << table_of(clock_figures(timed));
        return 0;
    }
    const std::string clock_table = table_of(clock_figures(timed));
    print_planted_check(reviewed, [&](std::span<const PlayedGame> games) {
        return table_of(reviewed_figures(games)) + clock_table;
    });
    return 0;
} catch (const std::exception& error) {
    std::cerr << "ferz-norms: " << error.what() << '\n';
    return 1;
}
