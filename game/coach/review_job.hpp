#pragma once

#include <array>
#include <vector>

#include "analysis/game_review.hpp"
#include "coach/analyst_work.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// A fault, and the index of its move in the main line.
struct FoundFault {
    std::size_t index = 0;
    Judgement judgement;
};

/// A draft holds only the faults found so far, each side's costliest first.
struct ReviewFindings {
    std::vector<FoundFault> faults{};
    std::optional<GameReview> review{};
    /// The game with the review written into it.
    std::optional<GameTree> annotated{};
};

/// Reviews a game on all the cores. Of the options, the ratings and the end are for the caller.
ReviewFindings findings_of(Analyst& analyst, Executor& executor, const GameTree& tree,
                           ReviewOptions options, const CoachWords& words,
                           const DraftWatch<ReviewFindings>& watch);

}  // namespace ferz
