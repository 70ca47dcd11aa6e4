#include "insights/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ferz {
namespace {

/// People differ, and the norms come from a sample, so odds this much higher are still usual.
constexpr double usual_leeway = 1.25;

double squared_deviations(const GameSample& sample) {
    return sample.sum_of_squares - sample.sum * sample.mean();
}

/// On one side.
bool is_rare_deviate(double deviate, double risk) {
    return std::erfc(deviate / std::numbers::sqrt2) / 2 < risk;
}

GameAmount total_of(const std::vector<GameAmount>& games) {
    GameAmount total{0, 0};
    for (const GameAmount& game : games) {
        total = {total.amount + game.amount, total.room + game.room};
    }
    return total;
}

/// How much comes at a time. Errors run in streaks, and a streak proves no more than one event.
double lump_of(const std::vector<GameAmount>& games, double unit) {
    const GameAmount total = total_of(games);
    if (total.amount <= 0 || total.room <= 0) {
        return unit;
    }
    double squares = 0;
    for (const GameAmount& game : games) {
        squares += std::pow(game.amount - game.room * total.amount / total.room, 2);
    }
    return std::max(squares / total.amount, unit);
}

double surprise_at(double share, double expected) {
    return share > 0 ? share * std::log(share / expected) : 0;
}

/// Student's test.
bool is_beyond_chance(double gap, double variance_of_gap, int freedom, int comparisons) {
    if (gap <= 0 || variance_of_gap <= 0) {
        return gap > 0;
    }
    // Wallace's approximation turns Student's t into a normal deviate.
    const double degrees = freedom;
    const double deviate = std::sqrt(degrees * std::log1p(gap * gap / variance_of_gap / degrees)) *
                           (8 * degrees + 1) / (8 * degrees + 3);
    return is_rare_deviate(deviate, usual_risk / comparisons);
}

double highest_usual_share(double usual) {
    return usual * usual_leeway / (usual * usual_leeway + 1 - usual);
}

}  // namespace

void GameSample::add(double value) {
    ++games;
    sum += value;
    sum_of_squares += value * value;
}

GameSample GameSample::without(const GameSample& part) const {
    return {games - part.games, sum - part.sum, sum_of_squares - part.sum_of_squares};
}

double GameSample::mean() const {
    return games == 0 ? 0 : sum / games;
}

bool is_surely_lower(const GameSample& low, const GameSample& high, int comparisons) {
    if (low.games < fewest_games_for_a_pattern || high.games < fewest_games_for_a_pattern) {
        return false;
    }
    const int freedom = low.games + high.games - 2;
    const double variance = (squared_deviations(low) + squared_deviations(high)) / freedom;
    return is_beyond_chance(high.mean() - low.mean(), variance / low.games + variance / high.games,
                            freedom, comparisons);
}

// The likelihood-ratio test of a binomial share, in which a lump counts as one event.
Comparison compare_with_usual(const GameShare& own, double usual, double risk) {
    const double part = total_of(own.part).amount;
    const double all = part + total_of(own.rest).amount;
    Comparison comparison{part > 0 ? part / all : 0, usual};
    const double bound = highest_usual_share(usual);
    if (usual <= 0 || comparison.own <= bound) {
        return comparison;
    }
    const double lump = std::lerp(lump_of(own.part, own.unit), lump_of(own.rest, own.unit), bound);
    const double surprise =
        surprise_at(comparison.own, bound) + surprise_at(1 - comparison.own, 1 - bound);
    comparison.excess = std::sqrt(2 * all / lump * std::max(surprise, 0.0));
    comparison.stands_out = std::ssize(own.part) >= fewest_games_for_a_pattern &&
                            is_rare_deviate(comparison.excess, risk);
    return comparison;
}

bool is_no_worse_than_usual(const Comparison& comparison) {
    return comparison.usual > 0 && comparison.own <= highest_usual_share(comparison.usual);
}

}  // namespace ferz
