#pragma once

#include "analysis/game_review.hpp"
#include "coach/analysis_job.hpp"

namespace ferz {

using ReviewJob = AnalysisJob<GameReview>;

/// The work of reviewing a game, with a copy of it.
ReviewJob::Work review_of(const GameTree& tree);

}  // namespace ferz
