#include "coach/puzzle_book.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace ferz {
namespace {

double chance_to_solve(double player, double puzzle) {
    return 1 / (1 + std::pow(10, (puzzle - player) / 400));
}

/// In rating points: how much further off an unseen puzzle may be, and still be preferred.
double staleness(const PuzzleTry& last, WallTime now) {
    constexpr double days_to_forget = 60;
    const double days =
        std::chrono::duration<double, std::chrono::days::period>(now - last.time).count();
    return 250 + 30 * std::max(days_to_forget - days, 0.0);
}

}  // namespace

void PuzzleBook::start_from(int rating) {
    if (tries_.empty()) {
        history_.front().rating = rating;
    }
}

void PuzzleBook::add(const PuzzleTry& attempt) {
    // A puzzle's own rating is an estimate, and a learner's strength keeps changing.
    constexpr double puzzle_deviation = 150;
    constexpr double least_deviation = 70;
    const bool is_first = last_tries_.insert_or_assign(attempt.id, tries_.size()).second;
    if (is_first && !attempt.is_hurried) {
        const GlickoResult result{static_cast<double>(attempt.rating), puzzle_deviation,
                                  attempt.is_solved ? 1.0 : 0.0};
        Glicko next = after_period(rating(), std::span(&result, 1));
        next.deviation = std::max(next.deviation, least_deviation);
        next.rating = std::max(next.rating, 100.0);
        history_.push_back(next);
        rated_.push_back(tries_.size());
    }
    tries_.push_back(attempt);
}

const PuzzleTry* PuzzleBook::last_try_at(const std::string& id) const {
    const auto found = last_tries_.find(id);
    return found == last_tries_.end() ? nullptr : &tries_[found->second];
}

std::vector<const Puzzle*> PuzzleBook::due_among(std::span<const Puzzle> puzzles,
                                                 WallTime now) const {
    std::vector<const Puzzle*> due;
    for (const Puzzle& puzzle : puzzles) {
        const PuzzleTry* last = last_try_at(puzzle.id);
        if (last != nullptr && !last->is_solved && has_come(next_asking(0, last->time), now)) {
            due.push_back(&puzzle);
        }
    }
    std::ranges::stable_sort(
        due, {}, [this](const Puzzle* puzzle) { return last_try_at(puzzle->id)->time; });
    return due;
}

std::vector<ThemeShowing> PuzzleBook::showings(std::span<const Puzzle> puzzles) const {
    constexpr std::size_t latest = 400;
    constexpr int fewest_tries = 6;
    constexpr double least_surprise = 1.5;
    std::map<std::string_view, std::size_t> points;
    for (std::size_t point = history_.size() - std::min(rated_.size(), latest);
         point < history_.size(); ++point) {
        points[try_behind(point).id] = point;
    }
    struct Count {
        ThemeShowing showing;
        double expected = 0;
        double variance = 0;
    };
    std::map<PuzzleTheme, Count> counts;
    for (const Puzzle& puzzle : puzzles) {
        if (const auto found = points.find(puzzle.id); found != points.end()) {
            const PuzzleTry& attempt = try_behind(found->second);
            const double chance =
                chance_to_solve(history_[found->second - 1].rating, attempt.rating);
            const PuzzleTheme theme = puzzle.themes.all().front();
            Count& count = counts[theme];
            count.showing = {theme, count.showing.tried + 1,
                             count.showing.solved + int{attempt.is_solved}};
            count.expected += chance;
            count.variance += chance * (1 - chance);
        }
    }
    std::vector<ThemeShowing> telling;
    for (auto& [theme, count] : counts) {
        count.showing.surprise =
            (count.showing.solved - count.expected) / std::sqrt(count.variance);
        if (count.showing.tried >= fewest_tries &&
            std::abs(count.showing.surprise) >= least_surprise) {
            telling.push_back(count.showing);
        }
    }
    std::ranges::stable_sort(telling, std::ranges::greater(), &ThemeShowing::surprise);
    return telling;
}

int suitable_rating(const Glicko& player) {
    return static_cast<int>(player.rating - 400 * std::log10(0.7 / 0.3));
}

const Puzzle& choose_puzzle(std::span<const Puzzle> puzzles, const PuzzleWish& wish,
                            const PuzzleBook& book, const std::set<std::string>& solved_long_ago,
                            Dice& dice) {
    constexpr double scatter = 300;
    constexpr double wrong_theme = 1e6;
    const Puzzle* best = &puzzles.front();
    double least_cost = std::numeric_limits<double>::max();
    for (const Puzzle& puzzle : puzzles) {
        double cost = std::abs(puzzle.rating - wish.rating) + scatter * dice.fraction() +
                      (wish.theme && !puzzle.themes.has(*wish.theme) ? wrong_theme : 0);
        if (cost >= least_cost) {
            continue;
        }
        if (const PuzzleTry* last = book.last_try_at(puzzle.id)) {
            cost += staleness(*last, wish.now);
        } else if (solved_long_ago.contains(puzzle.fen)) {
            cost += staleness({}, wish.now);
        }
        if (cost < least_cost) {
            least_cost = cost;
            best = &puzzle;
        }
    }
    return *best;
}

}  // namespace ferz
