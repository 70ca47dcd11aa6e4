#pragma once

#include <cstdint>
#include <vector>

#include "games/rated_games.hpp"
#include "opponent/feature_layout.hpp"

namespace ferz {

/// One choice that a person made.
struct Example {
    /// Lists of features, each led by its length: the position's, and then one for each move.
    std::vector<FeatureId> packed;
    int rating = 0;
    std::uint8_t played = 0;
    bool in_opening = false;

    /// Fills `moves` and returns the position's features.
    FeatureSpan unpack(std::vector<FeatureSpan>& moves) const;
};

/// The choices in one game out of every `stride` of the split.
std::vector<Example> examples_from(const std::vector<HumanGame>& games, Split split,
                                   std::size_t stride);

}  // namespace ferz
