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
  check  Fits on half of the games, and tries the report on players drawn from the other half.
)";

/// A straight line through shares by rating.
class ShareByRating {
public:
    void add(int rating, double part, double whole) {
        if (whole > 0) {
            points_.push_back({static_cast<double>(rating), part, whole});
        }
    }

    std::size_t size() const { return points_.size(); }

    double at(int rating) const {
        const double weight = sum([](const Point& point) { return point.whole; });
        const double centre =
            sum([](const Point& point) { return point.whole * point.rating; }) / weight;
        const double mean = sum([](const Point& point) { return point.part; }) / weight;
        const auto pull = [&](const Point& point) {
            return (point.part - mean * point.whole) * (point.rating - centre);
        };
        const double pulls = sum(pull);
        const double noise = sum([&](const Point& point) { return pull(point) * pull(point); });
        const double spread = sum([&](const Point& point) {
            return point.whole * (point.rating - centre) * (point.rating - centre);
        });
        // James and Stein's shrinking: a slope that chance could give is flattened.
        const double slope = pulls * pulls > noise ? (pulls - noise / pulls) / spread : 0;
        return std::max(mean + slope * (rating - centre), mean / 3);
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
    add(norm::accuracy, play.accuracy, 1);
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

std::string table_from(std::span<const PlayedGame> reviewed, std::span<const PlayedGame> timed) {
    constexpr std::size_t fewest_games = 10;
    Figures figures;
    for (const PlayedGame& game : reviewed) {
        if (game.review) {
            add_reviewed(figures, game, *game.review);
        }
    }
    for (const PlayedGame& game : timed) {
        if (game.result == PlayerResult::Loss && game.time.speed < GameSpeed::Daily &&
            game.rating <= Norms::highest_rating) {
            figures[norm::losses_on_time(game.time)].add(game.rating,
                                                         game.is_lost_on_time() ? 1 : 0, 1);
        }
    }
    std::string table;
    for (const auto& [name, figure] : figures) {
        if (figure.size() >= fewest_games) {
            table += fmt::format("{} {:.3f} {:.3f}\n", name, figure.at(Norms::lowest_rating),
                                 figure.at(Norms::highest_rating));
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
        std::cout << table_from(reviewed, timed);
        return 0;
    }
    const std::size_t half = reviewed.size() / 4 * 2;
    print_planted_check(std::span(reviewed).subspan(half),
                        table_from(std::span(reviewed).first(half), timed));
    return 0;
} catch (const std::exception& error) {
    std::cerr << "ferz-norms: " << error.what() << '\n';
    return 1;
}
