#include "opponent/intuition.hpp"

#include "assets/assets.hpp"
#include "opponent/glance.hpp"

namespace ferz {

const PolicyNetwork& built_in_policy() {
    static const PolicyNetwork network =
        PolicyNetwork::from_bytes(asset("opponent/human.policy")).value();
    return network;
}

std::vector<Idea> first_ideas(const PolicyNetwork& network, const GameSoFar& game, int rating) {
    return Glance(network, game, rating).ideas();
}

}  // namespace ferz
