#pragma once

#include <vector>

#include "opponent/dice.hpp"
#include "opponent/game_so_far.hpp"
#include "opponent/policy_network.hpp"

namespace ferz {

/// A move that has come to mind.
struct Idea {
    Move move{};
    /// The chance that a person would play it, by its looks alone.
    double chance = 0;
};

/// The first of the two networks that are built into the program.
const PolicyNetwork& built_in_policy();

/// Every legal move, the most natural at first look first.
std::vector<Idea> first_ideas(const PolicyNetwork& network, const GameSoFar& game, int rating);

}  // namespace ferz
