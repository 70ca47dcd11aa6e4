#include "cli/outcome_chances.hpp"

#include <cmath>

namespace ferz {

OutcomeChances outcome_chances(Score score, int men) {
    // From tools/network/fit_outcomes.py. A lead of `margin` wins half of the games.
    const double fullness = (men - 2) / 30.0;
    const double margin = std::lerp(256.0, 64.0, fullness);
    const double spread = std::lerp(64.0, 106.0, fullness);
    const auto wins_with = [&](int lead) {
        return static_cast<int>(std::lround(1000 / (1 + std::exp((margin - lead) / spread))));
    };
    const int win = wins_with(score);
    const int loss = wins_with(-score);
    return {win, 1000 - win - loss, loss};
}

}  // namespace ferz
