#include "coach/review_job.hpp"

namespace ferz {

void ReviewJob::start(const GameTree& tree) {
    job_.cancel();
    progress_ = 0;
    job_.start([this, tree](Analyst& analyst, const auto& publish) {
        const auto report = [this](double done) { progress_ = done; };
        if (std::optional<GameReview> review = review_game(analyst, tree, report)) {
            publish(std::move(*review));
        }
    });
}

}  // namespace ferz
