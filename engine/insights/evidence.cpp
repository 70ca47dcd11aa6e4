#include "insights/evidence.hpp"

#include <cmath>
#include <numbers>

namespace ferz {
namespace {

constexpr int fewest_games_for_a_pattern = 10;
constexpr double false_alarm_rate = 0.05;

double squared_deviations(const GameSample& sample) {
    return sample.sum_of_squares - sample.sum * sample.mean();
}

/// Student's test on one side, with Bonferroni's allowance for the number of comparisons.
bool is_beyond_chance(double gap, double variance_of_gap, int freedom, int comparisons) {
    if (gap <= 0 || variance_of_gap <= 0) {
        return gap > 0;
    }
    // Wallace's approximation turns Student's t into a normal deviate.
    const double degrees = freedom;
    const double deviate = std::sqrt(degrees * std::log1p(gap * gap / variance_of_gap / degrees)) *
                           (8 * degrees + 1) / (8 * degrees + 3);
    return std::erfc(deviate / std::numbers::sqrt2) / 2 * comparisons < false_alarm_rate;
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

bool is_surely_negative(const GameSample& differences, int comparisons) {
    if (differences.games < fewest_games_for_a_pattern) {
        return false;
    }
    const int freedom = differences.games - 1;
    const double variance = squared_deviations(differences) / freedom;
    return is_beyond_chance(-differences.mean(), variance / differences.games, freedom,
                            comparisons);
}

}  // namespace ferz
