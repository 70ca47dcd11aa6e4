#include "opponent/intuition.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "opponent/features.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// The king and a piece that gives check are never overlooked, and the piece that has just
/// captured draws the eye.
Position as_noticed(const GameSoFar& game, double blindness, Dice& dice) {
    const Position& real = game.position();
    const PastMove last = game.plies_ago(1);
    Position noticed = real;
    for (const Square square :
         Squares(real.pieces(~real.side_to_move()) & ~real.pieces(King) & ~real.checkers())) {
        const bool just_captured = last.captured != NoPieceType && last.move.to() == square;
        if (dice.chance(just_captured ? blindness * blindness : blindness)) {
            Setup setup = noticed.setup();
            setup.placement[square] = NoPiece;
            noticed = Position::from_setup(setup).value_or(noticed);
        }
    }
    return noticed;
}

}  // namespace

const PolicyNetwork& built_in_policy() {
    static const PolicyNetwork network =
        PolicyNetwork::from_bytes(asset("opponent/human.policy")).value();
    return network;
}

std::vector<Idea> first_ideas(const PolicyNetwork& network, const GameSoFar& game, int rating) {
    const Situation situation(game);
    std::vector<FeatureId> features;
    situation.describe_position(rating, features);
    const PolicyNetwork::PositionLayers position = network.see_position(features);
    std::vector<float> chances;
    for (std::size_t index = 0; index < situation.moves().size(); ++index) {
        features.clear();
        situation.describe_move(index, features);
        chances.push_back(network.see_move(position, features).score);
    }
    softmax(chances);
    std::vector<Idea> ideas;
    for (std::size_t index = 0; index < chances.size(); ++index) {
        ideas.push_back({situation.moves()[index], chances[index]});
    }
    std::stable_sort(ideas.begin(), ideas.end(),
                     [](const Idea& a, const Idea& b) { return a.chance > b.chance; });
    return ideas;
}

std::vector<Idea> ideas_with_oversights(const PolicyNetwork& network, const GameSoFar& game,
                                        int rating, double blindness, Dice& dice) {
    if (blindness > 0) {
        std::vector<Idea> ideas =
            first_ideas(network, game.seen_as(as_noticed(game, blindness, dice)), rating);
        std::erase_if(ideas,
                      [&](const Idea& idea) { return !is_legal(game.position(), idea.move); });
        if (!ideas.empty()) {
            return ideas;
        }
    }
    return first_ideas(network, game, rating);
}

}  // namespace ferz
