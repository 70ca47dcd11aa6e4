#pragma once

#include <cstddef>
#include <vector>

#include "opponent/intuition.hpp"

namespace ferz {

/// What the first network makes of a position, with the features that it was shown.
class Glance {
public:
    /// Of no position: it has no ideas.
    Glance() = default;
    Glance(const PolicyNetwork& network, const GameSoFar& game, int rating);

    /// Every legal move, the most natural first.
    const std::vector<Idea>& ideas() const { return ideas_; }
    /// Zero for a move that was not legal.
    double chance_of(Move move) const;

    const Position& position() const { return position_; }
    FeatureSpan position_features() const { return list(0); }
    FeatureSpan features_of_idea(std::size_t rank) const { return list(1 + order_[rank]); }

private:
    FeatureSpan list(std::size_t index) const {
        return FeatureSpan(features_).subspan(bounds_[index], bounds_[index + 1] - bounds_[index]);
    }

    Position position_;
    std::vector<Idea> ideas_;
    /// The position's list, and then one for each move as the rules order them.
    std::vector<FeatureId> features_;
    std::vector<std::size_t> bounds_{0};
    std::vector<std::size_t> order_;
};

}  // namespace ferz
