#pragma once

#include <vector>

#include "opponent/feature_layout.hpp"
#include "opponent/game_so_far.hpp"
#include "opponent/survey.hpp"

namespace ferz {

/// A position and its legal moves as the policy network sees them. The game and the trainer both
/// get their features here.
class Situation {
public:
    /// `game` must outlive the situation.
    explicit Situation(const GameSoFar& game);

    const MoveList& moves() const { return moves_; }

    /// Each appends to `features`.
    void describe_position(int rating, std::vector<FeatureId>& features) const;
    void describe_move(std::size_t index, std::vector<FeatureId>& features) const;

private:
    friend class MoveDescriber;

    const GameSoFar& game_;
    MoveList moves_;
    Survey survey_;
    int phase_;
    int lead_;
    /// The material that each move has won or lost when the captures are over.
    std::vector<int> outcomes_;
    int best_outcome_ = 0;
};

/// Centipawns won, as one of feature_size::gain steps.
int gain_step(int centipawns);

/// Centipawns won or lost, as one of feature_size::swing steps.
int swing_step(int centipawns);

}  // namespace ferz
