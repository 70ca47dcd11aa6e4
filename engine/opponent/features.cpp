#include "opponent/features.hpp"

#include <algorithm>

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

int officer_count(const Position& position, Color side) {
    return count(position.pieces(side) & ~position.pieces(Pawn)) - 1;
}

int phase_of(const Position& position) {
    const int officers = officer_count(position, White) + officer_count(position, Black);
    return officers > 10 ? 0 : officers > 4 ? 1 : 2;
}

}  // namespace

int gain_step(int centipawns) {
    constexpr std::array step_by_pawns{0, 1, 2, 3, 4, 4, 5, 5, 6};
    return step_by_pawns[static_cast<std::size_t>(std::clamp(centipawns / 100, 0, 8))];
}

int swing_step(int centipawns) {
    return feature_size::gain - 1 + gain_step(centipawns) - gain_step(-centipawns);
}

Situation::Situation(const GameSoFar& game)
    : game_(game),
      moves_(legal_moves(game.position())),
      survey_(game.position()),
      phase_(phase_of(game.position())),
      lead_(movers_lead(game.position())) {
    outcomes_.reserve(moves_.size());
    for (const Move move : moves_) {
        outcomes_.push_back(-settled_material_lead(game.position().after(move)) - lead_);
    }
    if (!outcomes_.empty()) {
        best_outcome_ = *std::max_element(outcomes_.begin(), outcomes_.end());
    }
}

void Situation::describe_position(int rating, std::vector<FeatureId>& features) const {
    namespace f = position_feature;
    const Position& position = game_.position();
    const Color us = position.side_to_move();

    const int known_rating = std::clamp(rating, f::lowest_known_rating, f::highest_known_rating);
    for (int step = 0;
         f::lowest_known_rating + step * f::rating_step <= known_rating + f::rating_step / 2;
         ++step) {
        features.push_back(f::rating_reached(step));
    }
    for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.piece_on(square);
        const auto& family = color_of(piece) == us ? f::own_piece : f::enemy_piece;
        features.push_back(family(type_of(piece), relative_square(us, square)));
    }
    const PastMove last = game_.plies_ago(1);
    if (last.move) {
        features.push_back(f::last_move(last.piece, relative_square(us, last.move.destination())));
        features.push_back(f::last_captures(last.captured, game_.plies_ago(2).captured));
    }
    const Prospects& own = survey_.prospects[us];
    const Prospects& enemy = survey_.prospects[~us];
    features.insert(
        features.end(),
        {f::material(swing_step(lead_ + best_outcome_), phase_),
         f::officers(officer_count(position, us), officer_count(position, ~us)),
         f::move_number(position.fullmove_number() / 3),
         f::quiet_spell(position.halfmove_clock() / 4), f::color_and_check(us, position.in_check()),
         f::castling_rights(count(position.castling_rooks() & position.pieces(us)),
                            count(position.castling_rooks() & position.pieces(~us))),
         f::chances(gain_step(best_outcome_), gain_step(enemy.gain)),
         f::dangers(own.mate, enemy.mate, enemy.fork)});
}

}  // namespace ferz
