#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "opponent/glance.hpp"

// What the second network is told, beyond all that the first one was. Any change here needs a
// newly trained second network.
namespace ferz {

namespace feature_size {
inline constexpr int chance = 10;  // Not legal, and then from all but never up to all but always.
inline constexpr int coloured_piece = 2 * piece;
}  // namespace feature_size

namespace position_feature {
inline constexpr auto earlier_origin = dangers.then(2, square);
inline constexpr auto earlier_target = earlier_origin.then(3, piece, square);
inline constexpr auto under_attack = earlier_target.then(coloured_piece, square);
inline constexpr auto standing_prey = under_attack.then(flag, piece, flag);
inline constexpr auto earlier_surprise = standing_prey.then(3, chance);
inline constexpr auto passed_by = earlier_surprise.then(3, chance, flag);
inline constexpr auto choice = passed_by.then(chance, 8);
inline constexpr std::size_t second_count = choice.end();
}  // namespace position_feature

namespace move_feature {
// The first look, now and on the mover's last two turns.
inline constexpr auto first_look = nears_pawns.then(6, 16);
inline constexpr auto looked_before = first_look.then(chance, chance, flag);
inline constexpr auto looked_twice = looked_before.then(chance, chance);
inline constexpr auto declined = looked_twice.then(piece, chance, 4);
inline constexpr auto forestalls = declined.then(chance, 3);
inline constexpr auto rested = forestalls.then(piece, 8, 4);

// Short calculation.
inline constexpr auto wins_by_force = rested.then(gain, 4);
inline constexpr auto loses_by_force = wins_by_force.then(gain, 4);
inline constexpr auto falls_short = loses_by_force.then(gain, gain);

// The pieces around both ends of the move.
inline constexpr auto near_target = falls_short.then(piece, coloured_piece, 5, 5);
inline constexpr auto near_origin = near_target.then(piece, coloured_piece, 3, 3);
inline constexpr auto aims_at = near_origin.then(piece - 1, square);
inline constexpr auto kings_wings = aims_at.then(piece, 8, 3, 3);
inline constexpr std::size_t second_count = kings_wings.end();
}  // namespace move_feature

/// A chance, as one of feature_size::chance steps.
int chance_step(double chance);

/// How many plies back the player remembers what came to mind.
inline constexpr std::array<std::size_t, 3> remembered_plies{1, 2, 4};

/// The glances of those plies. One from before the start has no ideas.
using Recollection = std::array<const Glance*, remembered_plies.size()>;

/// The few moves that get a second look, as features. The game and the trainer both get them here.
struct Shortlist {
    static constexpr std::size_t most_moves = 6;

    Shortlist(const GameSoFar& game, const Glance& glance, const Recollection& earlier);

    std::vector<FeatureId> position;
    /// For the first of the glance's ideas, in their order.
    std::vector<std::vector<FeatureId>> moves;
};

}  // namespace ferz
