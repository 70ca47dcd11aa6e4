#include "opponent/glance.hpp"

#include <algorithm>
#include <numeric>

#include "opponent/features.hpp"

namespace ferz {

Glance::Glance(const PolicyNetwork& network, const GameSoFar& game, int rating)
    : position_(game.position()) {
    constexpr std::size_t usual_list_length = 40;
    const Situation situation(game);
    const MoveList& moves = situation.moves();
    features_.reserve(usual_list_length * (moves.size() + 2));
    situation.describe_position(rating, features_);
    bounds_.push_back(features_.size());
    const PolicyNetwork::PositionLayers layers = network.see_position(position_features());
    std::vector<float> chances(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index) {
        situation.describe_move(index, features_);
        bounds_.push_back(features_.size());
        chances[index] = network.see_move(layers, list(1 + index)).score;
    }
    softmax(chances);
    order_.resize(moves.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_,
                             [&](std::size_t a, std::size_t b) { return chances[a] > chances[b]; });
    ideas_.reserve(moves.size());
    for (const std::size_t index : order_) {
        ideas_.push_back({moves[index], chances[index]});
    }
}

double Glance::chance_of(Move move) const {
    const auto found = std::ranges::find(ideas_, move, &Idea::move);
    return found == ideas_.end() ? 0 : found->chance;
}

}  // namespace ferz
