#pragma once

#include <chrono>
#include <vector>

#include "opponent/shortlist.hpp"

// How long people think. Any change to the features needs a newly trained file.
namespace ferz {

namespace clock_feature {
using namespace feature_size;

/// Like the rating's, one for each step that the time reaches.
inline constexpr FeatureFamily<1> time_reached{0, {22}};
inline constexpr auto time_lead = time_reached.then(9);
inline constexpr auto increment = time_lead.then(4);
inline constexpr auto ply_reached = increment.then(30);
inline constexpr auto rating_reached = ply_reached.then(6);
inline constexpr auto first_idea = rating_reached.then(20);
inline constexpr auto its_kind = first_idea.then(chance, 4);
inline constexpr auto planned = its_kind.then(chance, flag);
inline constexpr auto perplexity = planned.then(12);
inline constexpr auto last_move = perplexity.then(chance, flag);
inline constexpr auto freedom = last_move.then(7, flag);
inline constexpr auto material = freedom.then(swing);
inline constexpr auto men = material.then(9);
inline constexpr std::size_t count = men.end();
}  // namespace clock_feature

using Seconds = std::chrono::duration<double>;

struct TimeInHand {
    Seconds remaining{};
    Seconds increment{};
    Seconds rival_remaining{};

    /// What a move would get if all got the same. The network learns a factor on it.
    Seconds even_share() const;
};

/// The mover has a legal move.
std::vector<FeatureId> clock_features(const GameSoFar& game, const Glance& glance,
                                      const Glance& last_ply, const Glance& last_turn, int rating,
                                      const TimeInHand& time);

/// The mean time that people of this rating take here.
Seconds usual_thinking_time(const GameSoFar& game, int rating, const TimeInHand& time);

}  // namespace ferz
