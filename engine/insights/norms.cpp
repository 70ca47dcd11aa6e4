#include "insights/norms.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "assets/assets.hpp"

namespace ferz {

std::string norm::errors_in(PlayPhase phase) {
    return std::string("errors.").append(phase_name(phase));
}

std::string norm::cost_of(Theme theme) {
    return std::string("cost.").append(theme_name(theme));
}

std::string norm::losses_on_time(const TimeOfGame& time) {
    return std::string("losses-on-time.")
        .append(speed_name(time.speed))
        .append(time.increment.count() > 0 ? "-with-increment" : "");
}

double log_odds(double share) {
    return std::log(share / (1 - share));
}

double share_with_log_odds(double value) {
    return 1 / (1 + std::exp(-value));
}

Norms::Norms(int rating) : Norms(rating, asset("insights/norms.txt")) {}

Norms::Norms(int rating, std::string_view table)
    : rating_((std::clamp(rating, lowest_rating, highest_rating) + 50) / 100 * 100) {
    const double way = (rating_ - lowest_rating) / double{highest_rating - lowest_rating};
    std::istringstream words{std::string(table)};
    std::string figure;
    for (double low = 0, high = 0; words >> figure >> low >> high;) {
        figures_[figure] = share_with_log_odds(std::lerp(log_odds(low), log_odds(high), way));
    }
}

double Norms::of(std::string_view figure) const {
    constexpr double rarest = 0.01;
    const auto found = figures_.find(figure);
    return found == figures_.end() ? rarest : std::max(found->second, rarest);
}

}  // namespace ferz
