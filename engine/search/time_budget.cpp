#include "search/time_budget.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace ferz {

TimeBudget::TimeBudget(const SearchLimits& limits) {
    if (limits.clock) {
        const SearchClock& clock = *limits.clock;
        const int moves = clock.moves_to_go > 0
                              ? std::min(clock.moves_to_go, tuning::expected_moves_left)
                              : tuning::expected_moves_left;
        // The increment pays the overhead of the moves to come; without one, time is set aside.
        const Duration uncovered =
            std::max(Duration(clock.overhead) - Duration(clock.increment), Duration(0));
        // A large overhead must not set the whole clock aside, and leave nothing for thought.
        const Duration left = Duration(clock.remaining) - clock.overhead;
        const Duration largest_reserve = std::max<Duration>(left / 2, std::chrono::seconds(1));
        const Duration usable =
            std::max(left - std::min(uncovered * moves, largest_reserve), Duration(0));
        soft_ = usable / moves + Duration(clock.increment) * tuning::increment_share;
        hard_ = std::min(soft_ * tuning::hard_limit_ratio, usable * tuning::largest_clock_share);
    }
    if (limits.move_time) {
        hard_ = std::min(hard_, Duration(*limits.move_time));
    }
}

TimeBudget::Duration TimeBudget::soft_limit(const Confidence& confidence) const {
    if (soft_ == Duration::max()) {
        return hard_;
    }
    const double effort = (tuning::effort_base - confidence.effort_share) * tuning::effort_scale;
    const double stability =
        tuning::unstable_move_factor -
        tuning::stability_step * std::min(confidence.stable_depths, tuning::stability_limit);
    const double worry = std::clamp(1 + tuning::score_drop_step * confidence.score_drop, 0.9, 1.5);
    return std::min(soft_ * effort * stability * worry, hard_);
}

}  // namespace ferz
