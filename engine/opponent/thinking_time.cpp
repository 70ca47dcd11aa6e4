#include "opponent/thinking_time.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "assets/assets.hpp"
#include "opponent/features.hpp"
#include "opponent/weight_table.hpp"

namespace ferz {
namespace {

void add_steps_reached(const FeatureFamily<1>& family, double reach,
                       std::vector<FeatureId>& features) {
    for (int step = 0; step < family.sizes[0] && step <= std::max(reach, 0.0); ++step) {
        features.push_back(family(step));
    }
}

double entropy_of(const std::vector<Idea>& ideas) {
    double entropy = 0;
    for (const Idea& idea : ideas) {
        entropy -= idea.chance * std::log(std::max(idea.chance, 1e-9));
    }
    return entropy;
}

/// 0 for a quiet move, 1 for a capture, 2 for one of the piece just moved, 3 for a recapture.
int kind_of_answer(const GameSoFar& game, Move move) {
    const PastMove last = game.plies_ago(1);
    if (!game.position().is_capture(move)) {
        return 0;
    }
    return last.move && last.move.to() == move.to() ? 2 + int{last.captured != NoPieceType} : 1;
}

}  // namespace

Seconds TimeInHand::even_share() const {
    return remaining / 40 + increment / 2 + Seconds(0.3);
}

std::vector<FeatureId> clock_features(const GameSoFar& game, const Glance& glance,
                                      const Glance& last_ply, const Glance& last_turn, int rating,
                                      const TimeInHand& time) {
    namespace f = clock_feature;
    const Position& position = game.position();
    const Idea& natural = glance.ideas().front();
    const PastMove last = game.plies_ago(1);
    const double doublings_ahead =
        std::log2((time.remaining.count() + 1) / (time.rival_remaining.count() + 1));
    std::vector<FeatureId> features{
        f::time_lead(std::clamp(4.5 + 3 * doublings_ahead, 0.0, 8.0)),
        f::increment(std::bit_width(static_cast<unsigned>(time.increment.count()))),
        f::first_idea(20 * natural.chance),
        f::its_kind(chance_step(natural.chance), kind_of_answer(game, natural.move)),
        f::planned(chance_step(last_turn.chance_of(natural.move)),
                   position.is_capture(natural.move)),
        f::perplexity(std::max(4 * entropy_of(glance.ideas()), 0.0)),
        f::last_move(chance_step(last_ply.chance_of(last.move)), last.captured != NoPieceType),
        f::freedom(std::bit_width(glance.ideas().size()), position.in_check()),
        f::material(swing_step(settled_material_lead(position))),
        f::men(count(position.occupied()) / 4)};
    add_steps_reached(f::time_reached, 2 * std::log2(time.remaining.count() + 1), features);
    add_steps_reached(f::ply_reached, 2.5 * std::sqrt(position.ply()), features);
    add_steps_reached(f::rating_reached, (rating - 1000) / 300.0, features);
    return features;
}

Seconds usual_thinking_time(const GameSoFar& game, int rating, const TimeInHand& time) {
    static const std::vector<WeightTable> tables =
        WeightTable::all_in(asset("opponent/thinking_time.tables")).value();
    const auto glance_of = [&](std::size_t plies_ago) {
        const std::optional<GameSoFar> then = game.rewound(plies_ago);
        return then ? Glance(built_in_policy(), *then, rating) : Glance();
    };
    const Glance now(built_in_policy(), game, rating);
    if (now.ideas().empty()) {
        return {};
    }
    const Glance last_ply = glance_of(1);
    const Glance last_turn = glance_of(2);
    const Activations hidden = rectified(
        tables.at(0).sum_of(clock_features(game, now, last_ply, last_turn, rating, time)));
    return time.even_share() * std::exp(dot_product(hidden, tables.at(1).row(0)));
}

}  // namespace ferz
