#include "planting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <set>
#include <vector>

#include "insights/findings.hpp"

namespace ferz {
namespace {

constexpr int players_tried = 300;
constexpr std::size_t games_of_a_player = 50;
/// A player's games are drawn from so many that are nearest in rating.
constexpr std::size_t games_drawn_from = 120;
constexpr double planted_loss = 25;

using Lot = std::mt19937;

struct Planting {
    const char* name;
    /// How many errors of the kind a game has.
    std::function<int(const PlayedGame&)> errors;
    /// How many more it has room for.
    std::function<int(const PlayedGame&)> room;
    /// Adds one.
    std::function<void(PlayedGame&)> plant;
    std::function<bool(const Finding&)> is_found;
    bool needs_clocks = false;
};

/// How bad a weakness is: the greater of these two.
struct Dose {
    /// New errors for each game.
    double per_game = 0;
    /// How many times the player's errors of that kind are multiplied.
    double times = 1;
};

int sound_moves(const ErrorRate& rate) {
    return rate.moves - rate.errors;
}

const ErrorRate& errors_in(const PlayedGame& game, PlayPhase phase) {
    return game.review.value().errors_by_phase[static_cast<std::size_t>(phase)];
}

void add_error(ReviewedPlay& play, PlayPhase phase, std::optional<Theme> theme = {}) {
    ++play.errors_by_phase[static_cast<std::size_t>(phase)].errors;
    play.faults.push_back({1, planted_loss, "", theme, phase});
}

/// In the middlegame or the ending, whichever has more sound moves left.
void add_later_error(PlayedGame& game, std::optional<Theme> theme = {}) {
    const PlayPhase phase =
        std::ranges::max(PlayPhase::Middlegame, PlayPhase::Ending, {},
                         [&](PlayPhase part) { return sound_moves(errors_in(game, part)); });
    if (sound_moves(errors_in(game, phase)) > 0) {
        add_error(game.review.value(), phase, theme);
    }
}

template <typename Kind>
bool is_of_kind(const Finding& finding) {
    return std::holds_alternative<Kind>(finding.what);
}

Planting in_theme(const char* name, Theme theme) {
    return {name,
            [=](const PlayedGame& game) {
                double cost = 0;
                for (const PlayerFault& fault : game.review.value().faults) {
                    cost += fault.theme == theme ? fault.loss : 0;
                }
                return static_cast<int>(std::lround(cost / planted_loss));
            },
            [](const PlayedGame& game) {
                return sound_moves(errors_in(game, PlayPhase::Middlegame)) +
                       sound_moves(errors_in(game, PlayPhase::Ending));
            },
            [=](PlayedGame& game) { add_later_error(game, theme); },
            [=](const Finding& found) {
                return is_of_kind<insight::CostlyTheme>(found) && found.remedy == theme;
            }};
}

Planting in_phase(const char* name, PlayPhase phase) {
    return {name, [=](const PlayedGame& game) { return errors_in(game, phase).errors; },
            [=](const PlayedGame& game) { return sound_moves(errors_in(game, phase)); },
            [=](PlayedGame& game) { add_error(game.review.value(), phase); },
            [=](const Finding& found) {
                const auto* weakest = std::get_if<insight::WeakestPhase>(&found.what);
                return weakest != nullptr && weakest->phase == phase;
            }};
}

template <typename Kind>
Planting by_clock(const char* name, ErrorRate ReviewedPlay::*moves) {
    return {name,
            [=](const PlayedGame& game) { return (game.review.value().*moves).errors; },
            [=](const PlayedGame& game) { return sound_moves(game.review.value().*moves); },
            [=](PlayedGame& game) {
                ReviewedPlay& play = game.review.value();
                ++(play.*moves).errors;
                play.with_time.errors += moves == &ReviewedPlay::hurried ? 1 : 0;
                add_later_error(game);
            },
            is_of_kind<Kind>,
            true};
}

std::vector<Planting> plantings() {
    return {in_theme("forks", Theme::Fork),
            in_theme("pins", Theme::Pin),
            in_theme("undefended pieces", Theme::HangingPiece),
            in_phase("the opening", PlayPhase::Opening),
            in_phase("the middlegame", PlayPhase::Middlegame),
            in_phase("the ending", PlayPhase::Ending),
            {"losses on time", [](const PlayedGame& game) { return int{game.is_lost_on_time()}; },
             [](const PlayedGame& game) {
                 return int{game.result == PlayerResult::Loss && !game.is_lost_on_time()};
             },
             [](PlayedGame& game) { game.time.ended_on_time = true; },
             is_of_kind<insight::TimeLosses>, true},
            by_clock<insight::TimeTrouble>("time trouble", &ReviewedPlay::short_of_time),
            by_clock<insight::Hurry>("hurry", &ReviewedPlay::hurried)};
}

/// Each sound move of the kind is as likely to go wrong as any other, and half of them at most do.
void plant(const Planting& planting, Dose dose, std::vector<PlayedGame>& games, Lot& lot) {
    double errors = 0;
    double room = 0;
    for (const PlayedGame& game : games) {
        errors += planting.errors(game);
        room += planting.room(game);
    }
    const double wanted =
        std::max(dose.per_game * static_cast<double>(games.size()), (dose.times - 1) * errors);
    std::bernoulli_distribution goes_wrong(std::min(wanted / std::max(room, 1.0), 0.5));
    for (PlayedGame& game : games) {
        for (int left = planting.room(game); left > 0; --left) {
            if (goes_wrong(lot)) {
                planting.plant(game);
            }
        }
    }
}

struct DrawnPlayer {
    std::vector<PlayedGame> games;
    Norms norms;

    Finding first_finding() const { return findings_in(report_on(games, norms), games).at(0); }
};

DrawnPlayer draw_player(std::span<const PlayedGame> sides, const NormsFitter& fit,
                        bool needs_clocks, Lot& lot) {
    const int rating = std::uniform_int_distribution(1100, 2000)(lot);
    std::vector<std::size_t> near(sides.size());
    std::iota(near.begin(), near.end(), 0);
    std::erase_if(near, [&](std::size_t side) {
        const std::optional<ReviewedPlay>& play = sides[side].review;
        return !play || (needs_clocks && play->with_time.moves == 0);
    });
    std::ranges::sort(near, {},
                      [&](std::size_t side) { return std::abs(sides[side].rating - rating); });
    near.resize(std::min(near.size(), games_drawn_from));
    std::ranges::shuffle(near, lot);
    // Nobody plays both sides of a game, and the norms know neither.
    std::set<std::size_t> played;
    std::vector<PlayedGame> own;
    for (const std::size_t side : near) {
        if (own.size() < games_of_a_player && played.insert(side / 2).second) {
            own.push_back(sides[side]);
        }
    }
    std::vector<PlayedGame> others;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (!played.contains(side / 2)) {
            others.push_back(sides[side]);
        }
    }
    const Norms norms(rating_shown_by(own).value_or(rating), fit(others));
    return {std::move(own), norms};
}

}  // namespace

void print_planted_check(std::span<const PlayedGame> sides, const NormsFitter& fit) {
    constexpr std::array doses{Dose{0.6, 1}, Dose{0.6, 2}, Dose{1, 3}};
    Lot lot(1);
    std::array<std::vector<DrawnPlayer>, 2> players;
    for (const bool with_clocks : {false, true}) {
        std::generate_n(std::back_inserter(players.at(with_clocks)), players_tried,
                        [&] { return draw_player(sides, fit, with_clocks, lot); });
        fmt::print("claimed of ordinary players{}: {} of {}\n", with_clocks ? " with clocks" : "",
                   std::ranges::count_if(players.at(with_clocks),
                                         [](const DrawnPlayer& player) {
                                             return player.first_finding().comparison.stands_out;
                                         }),
                   players_tried);
    }
    fmt::print(
        "first findings of {}, with at least so many more errors a game, and times as many\n{:20}",
        players_tried, "");
    for (const Dose dose : doses) {
        fmt::print("{:>9}", fmt::format("+{} x{}", dose.per_game, dose.times));
    }
    for (const Planting& planting : plantings()) {
        fmt::print("\n{:20}", planting.name);
        for (const Dose dose : doses) {
            fmt::print(
                "{:9}",
                std::ranges::count_if(players.at(planting.needs_clocks), [&](DrawnPlayer player) {
                    plant(planting, dose, player.games, lot);
                    const Finding first = player.first_finding();
                    return first.comparison.stands_out && planting.is_found(first);
                }));
        }
    }
    fmt::print("\n");
}

}  // namespace ferz
