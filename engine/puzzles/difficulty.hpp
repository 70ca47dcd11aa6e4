#pragma once

#include <vector>

#include "opponent/feature_layout.hpp"
#include "puzzles/puzzle.hpp"

namespace ferz {

// How hard people find a puzzle. Any change to the features needs a newly trained file.

/// Of each of the solver's moves. A family named `..._reached` has a feature for each step up to
/// the value, so that neighbouring values share what is learned.
namespace step_feature {
using namespace feature_size;
inline constexpr int surprise = 24;
inline constexpr FeatureFamily<2> surprise_reached{0, {2, surprise}};
inline constexpr auto first_surprise_reached = surprise_reached.then(surprise);
inline constexpr auto rank = first_surprise_reached.then(8);
inline constexpr auto place = rank.then(4, flag, flag);
inline constexpr auto taking = place.then(piece, piece_or_none, flag);
inline constexpr auto exchange = taking.then(swing, flag);
inline constexpr auto route = exchange.then(piece, 3, distance);
inline constexpr auto answering = route.then(flag, flag, flag, flag);
inline constexpr auto rivals = answering.then(5, 5);
inline constexpr auto near_king = rivals.then(distance, flag);
inline constexpr auto seen_at_depth = near_king.then(3, swing);
inline constexpr auto lure = seen_at_depth.then(3, flag, flag, 3);
inline constexpr auto reply = lure.then(8, 3);
inline constexpr auto motif = reply.then(20);
inline constexpr std::size_t count = motif.end();
}  // namespace step_feature

namespace puzzle_feature {
using namespace feature_size;
inline constexpr FeatureFamily<2> length{0, {6, flag}};
inline constexpr auto surprise_reached = length.then(2, 40);
inline constexpr auto men = surprise_reached.then(11, flag);
inline constexpr auto material = men.then(swing, flag);
inline constexpr auto gain = material.then(swing, flag);
inline constexpr auto lead_in = gain.then(8, flag, flag);
inline constexpr auto queens = lead_in.then(flag, flag, flag);
inline constexpr auto theme = queens.then(24);
inline constexpr std::size_t count = theme.end();
}  // namespace puzzle_feature

struct DifficultyFeatures {
    explicit DifficultyFeatures(const PuzzleLine& puzzle);

    std::vector<FeatureId> whole;
    /// One list for each of the solver's moves.
    std::vector<std::vector<FeatureId>> steps;
};

/// On the scale of Lichess's puzzle ratings.
int estimated_rating(const PuzzleLine& puzzle);

}  // namespace ferz
