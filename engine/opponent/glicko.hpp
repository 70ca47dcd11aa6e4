#pragma once

#include <span>

namespace ferz {

/// A Glicko-2 rating, on the familiar Elo scale.
struct Glicko {
    double rating = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct GlickoResult {
    double opponent_rating;
    double opponent_deviation;
    double score;  ///< 1, 0.5 or 0.
};

/// The rating after one rating period with these results, by Glickman's "Example of the Glicko-2
/// system". With no results, only the deviation grows.
Glicko after_period(const Glicko& player, std::span<const GlickoResult> results);

}  // namespace ferz
