#include "opponent/intuition.hpp"

#include "assets/assets.hpp"
#include "opponent/glance.hpp"
#include "opponent/oversight.hpp"

namespace ferz {

const PolicyNetwork& built_in_policy() {
    static const PolicyNetwork network =
        PolicyNetwork::from_bytes(asset("opponent/human.policy")).value();
    return network;
}

std::vector<Idea> first_ideas(const PolicyNetwork& network, const GameSoFar& game, int rating) {
    return Glance(network, game, rating).ideas();
}

std::vector<Idea> ideas_with_oversights(const PolicyNetwork& network, const GameSoFar& game,
                                        int rating, double blindness, Dice& dice) {
    return with_oversights(game, blindness, dice, [&](const GameSoFar& seen) {
        return first_ideas(network, seen, rating);
    });
}

}  // namespace ferz
