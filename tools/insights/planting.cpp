#include "planting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <random>
#include <vector>

#include "insights/findings.hpp"

namespace ferz {
namespace {

constexpr int players_tried = 300;
constexpr std::size_t games_of_a_player = 50;
constexpr int widest_rating_gap = 300;
/// The share of the games that a weakness can show in, in which it does.
constexpr double planted_share = 0.6;
constexpr double planted_loss = 25;

struct Planting {
    const char* name;
    /// Adds one error, if the game has room for it.
    std::function<void(PlayedGame&, ReviewedPlay&)> plant;
    std::function<bool(const Finding&)> is_found;
    bool needs_clocks = false;
};

void add_error(ReviewedPlay& play, PlayPhase phase, std::optional<Theme> theme = {}) {
    ErrorRate& rate = play.errors_by_phase[static_cast<std::size_t>(phase)];
    if (rate.errors < rate.moves) {
        ++rate.errors;
        play.faults.push_back({1, planted_loss, "", theme, phase});
    }
}

template <typename Kind>
bool is_of_kind(const Finding& finding) {
    return std::holds_alternative<Kind>(finding.what);
}

Planting in_theme(const char* name, Theme theme) {
    return {name,
            [=](PlayedGame&, ReviewedPlay& play) { add_error(play, PlayPhase::Middlegame, theme); },
            [=](const Finding& found) {
                return is_of_kind<insight::CostlyTheme>(found) && found.remedy == theme;
            }};
}

/// An error in every five open moves there.
Planting in_phase(const char* name, PlayPhase phase) {
    return {name,
            [=](PlayedGame&, ReviewedPlay& play) {
                for (int moves = play.errors_by_phase[static_cast<std::size_t>(phase)].moves;
                     moves > 2; moves -= 5) {
                    add_error(play, phase);
                }
            },
            [=](const Finding& found) {
                const auto* weakest = std::get_if<insight::WeakestPhase>(&found.what);
                return weakest != nullptr && weakest->phase == phase;
            }};
}

std::vector<Planting> plantings() {
    return {
        in_theme("forks", Theme::Fork),
        in_theme("pins", Theme::Pin),
        in_theme("undefended pieces", Theme::HangingPiece),
        in_phase("the opening", PlayPhase::Opening),
        in_phase("the ending", PlayPhase::Ending),
        {"losses on time", [](PlayedGame& game, ReviewedPlay&) { game.time.ended_on_time = true; },
         is_of_kind<insight::TimeLosses>, true},
        {"time trouble",
         [](PlayedGame&, ReviewedPlay& play) {
             play.short_of_time.add({4, 2});
             add_error(play, PlayPhase::Middlegame);
             add_error(play, PlayPhase::Ending);
         },
         is_of_kind<insight::TimeTrouble>, true},
        {"hurry",
         [](PlayedGame&, ReviewedPlay& play) {
             play.hurried.add({2, 2});
             play.with_time.add({2, 2});
             add_error(play, PlayPhase::Middlegame);
             add_error(play, PlayPhase::Ending);
         },
         is_of_kind<insight::Hurry>, true}};
}

/// The first finding on a player of some rating. With no planting, an ordinary player's.
Finding first_finding(std::span<const PlayedGame> pool, std::string_view table,
                      const Planting* planting, std::mt19937& random) {
    const int rating = std::uniform_int_distribution(1100, 2000)(random);
    const bool needs_clocks = planting != nullptr && planting->needs_clocks;
    std::vector<PlayedGame> near;
    std::ranges::copy_if(pool, std::back_inserter(near), [&](const PlayedGame& game) {
        return game.review && std::abs(game.rating - rating) <= widest_rating_gap &&
               (!needs_clocks || game.review->with_time.moves > 0);
    });
    std::ranges::shuffle(near, random);
    near.resize(std::min(near.size(), games_of_a_player));
    for (PlayedGame& game : near) {
        if (planting != nullptr && game.review &&
            std::bernoulli_distribution(planted_share)(random)) {
            planting->plant(game, *game.review);
        }
    }
    return findings_in(report_on(near, Norms(rating, table)), near).at(0);
}

}  // namespace

void print_planted_check(std::span<const PlayedGame> games, std::string_view norms_table) {
    std::mt19937 random(1);
    const auto print = [&](const char* name, const Planting* planting) {
        int count = 0;
        for (int player = 0; player < players_tried; ++player) {
            const Finding first = first_finding(games, norms_table, planting, random);
            count +=
                first.comparison.stands_out && (planting == nullptr || planting->is_found(first))
                    ? 1
                    : 0;
        }
        fmt::print("{}: {} of {}\n", name, count, players_tried);
    };
    for (const Planting& planting : plantings()) {
        print(planting.name, &planting);
    }
    print("claimed of ordinary players", nullptr);
}

}  // namespace ferz
