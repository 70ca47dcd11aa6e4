#include "coach/review_job.hpp"

namespace ferz {

ReviewJob::Work review_of(const GameTree& tree) {
    return [tree](Analyst& analyst, const Watch& watch) {
        const auto report = [&watch](double done) { watch.report(done, 1); };
        // A review that was stopped is never handed out.
        return review_game(analyst, tree, report).value_or(GameReview{});
    };
}

}  // namespace ferz
