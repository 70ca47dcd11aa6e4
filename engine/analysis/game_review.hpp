#pragma once

#include <functional>

#include "analysis/judgement.hpp"

namespace ferz {

/// A judgement of each move of a game's main line.
struct GameReview {
    std::vector<Judgement> moves;

    double accuracy(Color side) const;

    /// White's score after the move with this index.
    Score white_score_after(std::size_t index) const;

    /// The indexes of the three costliest faults, or fewer, in the order of play.
    std::vector<std::size_t> key_moments() const;

    /// Whether these are the moves of the tree's main line.
    bool matches(const GameTree& tree) const;
};

/// Takes the share of the work that is done, from 0 to 1.
using ReviewProgress = std::function<void(double)>;

/// Gives nothing if the analyst was stopped.
std::optional<GameReview> review_game(Analyst& analyst, const GameTree& tree,
                                      const ReviewProgress& progress = {});

}  // namespace ferz
