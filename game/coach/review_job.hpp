#pragma once

#include <atomic>

#include "analysis/game_review.hpp"
#include "coach/background_job.hpp"

namespace ferz {

/// Reviews a game in the background.
class ReviewJob {
public:
    void start(const GameTree& tree);
    void cancel() { job_.cancel(); }
    bool is_pending() const { return job_.is_pending(); }
    /// From 0 to 1.
    double progress() const { return progress_; }
    std::optional<GameReview> take() { return job_.take(); }

private:
    std::atomic<double> progress_ = 0;
    BackgroundJob<GameReview> job_;
};

}  // namespace ferz
