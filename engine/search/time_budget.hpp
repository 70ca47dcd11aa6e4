#pragma once

#include <chrono>

#include "search/limits.hpp"

namespace ferz {

/// How sure the search is of its move after a finished depth.
struct Confidence {
    /// The part of all nodes that went to the best move.
    double effort_share = 0;
    /// For how many depths the best move has stayed the same.
    int stable_depths = 0;
    Score score_drop = 0;
};

/// How long to think about one move.
class TimeBudget {
public:
    using Duration = std::chrono::duration<double, std::milli>;

    explicit TimeBudget(const SearchLimits& limits);

    /// The search stops here, even in the middle of a depth.
    Duration hard_limit() const { return hard_; }
    /// No new depth starts after this.
    Duration soft_limit(const Confidence& confidence) const;

private:
    Duration soft_ = Duration::max();
    Duration hard_ = Duration::max();
};

}  // namespace ferz
