#include "examples.hpp"

#include <algorithm>

#include "opponent/dice.hpp"
#include "opponent/features.hpp"

namespace ferz {
namespace {

// A game may start from a bare position, so the network must cope without the last moves.
constexpr double share_without_history = 0.03;

Example example_of(const GameSoFar& game, int rating, Move played,
                   std::vector<FeatureId>& scratch) {
    const Situation situation(game);
    const MoveList& moves = situation.moves();
    scratch.clear();
    for (std::size_t list = 0; list <= moves.size(); ++list) {
        const std::size_t head = scratch.size();
        scratch.push_back(0);
        if (list == 0) {
            situation.describe_position(rating, scratch);
        } else {
            situation.describe_move(list - 1, scratch);
        }
        scratch[head] = static_cast<FeatureId>(scratch.size() - head - 1);
    }
    return {.packed = scratch,
            .rating = rating,
            .played = static_cast<std::uint8_t>(std::find(moves.begin(), moves.end(), played) -
                                                moves.begin()),
            .in_opening = static_cast<std::size_t>(game.position().ply()) < opening_plies};
}

}  // namespace

FeatureSpan Example::unpack(std::vector<FeatureSpan>& moves) const {
    const FeatureSpan all(packed);
    moves.clear();
    for (std::size_t head = all[0] + 1U; head < all.size(); head += all[head] + 1U) {
        moves.push_back(all.subspan(head + 1, all[head]));
    }
    return all.subspan(1, all[0]);
}

std::vector<Example> examples_from(const std::vector<HumanGame>& games, Split split,
                                   std::size_t stride) {
    std::vector<Example> examples;
    std::vector<FeatureId> scratch;
    Dice dice(1);
    std::size_t seen = 0;
    for (const HumanGame& record : games) {
        if (record.split != split || seen++ % stride != 0) {
            continue;
        }
        GameSoFar game;
        for (const Move move : record.moves) {
            const bool forgets = split == Split::Training && dice.chance(share_without_history);
            const int rating = record.ratings[game.position().side_to_move()];
            examples.push_back(
                example_of(forgets ? GameSoFar(game.position()) : game, rating, move, scratch));
            game.play(move);
        }
    }
    return examples;
}

}  // namespace ferz
