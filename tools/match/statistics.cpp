#include "match/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {
namespace {

double elo_of(double share) {
    const double finite = std::clamp(share, 0.001, 0.999);
    return 400 * std::log10(finite / (1 - finite));
}

double share_of(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

void MatchScore::add_pair(int first_game, int second_game) {
    ++games_.at(first_game);
    ++games_.at(second_game);
    ++pairs_.at(first_game + second_game);
}

double MatchScore::share() const {
    return games() == 0 ? 0.5 : (wins() + draws() / 2.0) / games();
}

double MatchScore::elo() const {
    return elo_of(share());
}

double MatchScore::pair_variance() const {
    // A quarter of a pair of each kind keeps a few equal results from looking like certainty.
    constexpr double prior = 0.25;
    double sum = 0;
    for (int half_points = 0; half_points < 5; ++half_points) {
        sum += (pairs_[half_points] + prior) * std::pow(half_points / 4.0 - share(), 2);
    }
    return sum / (games() / 2.0 + 5 * prior);
}

double MatchScore::elo_margin() const {
    const double spread = 1.96 * std::sqrt(pair_variance() / std::max(1.0, games() / 2.0));
    return (elo_of(share() + spread) - elo_of(share() - spread)) / 2;
}

double MatchScore::log_likelihood_ratio(double worse, double better) const {
    const double low = share_of(worse);
    const double high = share_of(better);
    return games() / 2.0 * (high - low) * (2 * share() - low - high) / (2 * pair_variance());
}

}  // namespace ferz
