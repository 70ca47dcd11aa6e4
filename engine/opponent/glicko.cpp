#include "opponent/glicko.hpp"

#include <cmath>
#include <numbers>

namespace ferz {
namespace {

constexpr double points_per_unit = 400 / std::numbers::ln10;
constexpr double volatility_change = 0.5;  // Glickman's tau

double squared(double x) {
    return x * x;
}

/// Finds the root of Glickman's f by bisection: f falls as x grows, and a volatility never changes
/// by anything near the bracket's factor of e^10 in one period.
double next_volatility(double volatility, double phi, double variance, double improvement) {
    const double start = std::log(squared(volatility));
    const auto f = [&](double x) {
        const double spread = squared(phi) + variance + std::exp(x);
        return std::exp(x) * (squared(improvement) - spread) / (2 * squared(spread)) -
               (x - start) / squared(volatility_change);
    };
    double low = start - 20;
    double high = start + 20;
    while (high - low > 1e-7) {
        const double middle = (low + high) / 2;
        (f(middle) > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

}  // namespace

Glicko after_period(const Glicko& player, std::span<const GlickoResult> results) {
    double information = 0;
    double surprise = 0;
    for (const GlickoResult& result : results) {
        const double opponent_phi = result.opponent_deviation / points_per_unit;
        const double weight = 1 / std::sqrt(1 + 3 * squared(opponent_phi / std::numbers::pi));
        const double lead = (player.rating - result.opponent_rating) / points_per_unit;
        const double expected = 1 / (1 + std::exp(-weight * lead));
        information += squared(weight) * expected * (1 - expected);
        surprise += weight * (result.score - expected);
    }
    const double phi = player.deviation / points_per_unit;
    const double volatility =
        results.empty()
            ? player.volatility
            : next_volatility(player.volatility, phi, 1 / information, surprise / information);
    const double phi_squared = 1 / (1 / (squared(phi) + squared(volatility)) + information);
    return {.rating = player.rating + points_per_unit * phi_squared * surprise,
            .deviation = points_per_unit * std::sqrt(phi_squared),
            .volatility = volatility};
}

}  // namespace ferz
