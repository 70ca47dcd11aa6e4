// What a short calculation makes of each move.

#include <algorithm>
#include <cmath>

#include "eval/evaluator.hpp"
#include "eval/lichess_curve.hpp"
#include "opponent/appraisal.hpp"
#include "opponent/features.hpp"
#include "opponent/shortlist.hpp"
#include "opponent/tactics.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// Centipawns, as one of feature_size::margin steps.
int margin_step(double centipawns) {
    const auto step = std::lround(2 * std::log2(1 + std::max(centipawns, 0.0) / 16));
    return std::min(static_cast<int>(step), feature_size::margin - 1);
}

int signed_margin_step(double centipawns) {
    const int step = margin_step(std::abs(centipawns));
    return feature_size::margin - 1 + (centipawns < 0 ? -step : step);
}

Score settled(const Position& position, const Yardstick& yardstick) {
    constexpr int most_plies = 5;
    constexpr Score widest = 4000;
    return std::clamp(play_out_captures(position, -widest, widest, most_plies, yardstick), -widest,
                      widest);
}

Yardstick yardstick_of(Evaluator& evaluator) {
    return [&evaluator](const Position& position) {
        evaluator.reset();
        return evaluator.evaluate(position);
    };
}

/// The cheapest lawful capture of the piece on `square`, if there is one.
Move cheapest_capture(const Position& position, Square square) {
    const Bitboard attackers = position.attackers(position.side_to_move(), square);
    for (const PieceType type : piece_types) {
        for (const Square from : Squares(attackers & position.pieces(type))) {
            if (is_legal(position, Move(from, square))) {
                return {from, square};
            }
        }
    }
    return {};
}

/// What a move ends with when the captures are over.
struct Upshot {
    int material = 0;
    Score appraised = 0;
    Score evaluated = 0;
};

Upshot describe_upshot(const FrameOfMind& mind, Move move, const Upshot& now,
                       const Yardstick& evaluated, std::vector<FeatureId>& features) {
    namespace f = move_feature;
    const Position after = mind.board().after(move);
    const bool captures = mind.board().is_capture(move);
    const Tactics tactics = tactics_after(after);
    if (tactics.wins > 0) {
        features.push_back(f::wins_by_force(gain_step(tactics.wins), mind.force_of(move)));
    }
    if (tactics.loses > 0) {
        features.push_back(f::loses_by_force(gain_step(tactics.loses), mind.force_of(move)));
    }
    const Upshot upshot{tactics.wins - tactics.loses - settled_material_lead(after),
                        -settled(after, appraise), -settled(after, evaluated)};
    features.insert(
        features.end(),
        {f::appraised(signed_margin_step(upshot.appraised - now.appraised), captures),
         f::at_sight(signed_margin_step(-evaluated(after) - now.evaluated), captures),
         f::settles_at(signed_margin_step(upshot.evaluated - now.evaluated), captures)});
    if (!after.in_check()) {
        const Score unanswered = settled(after.after(Move::null()), evaluated);
        features.push_back(f::menace(margin_step(unanswered - upshot.evaluated), captures));
    }
    if (const Move capture = cheapest_capture(after, move.destination())) {
        const Score taken = settled(after.after(capture), evaluated);
        features.push_back(f::bait(margin_step(taken - upshot.evaluated), captures));
    }
    return upshot;
}

void describe_standing(const FrameOfMind& mind, Score standing, const Yardstick& evaluated,
                       std::vector<FeatureId>& features) {
    features.push_back(position_feature::standing(signed_margin_step(standing)));
    for (std::size_t turn = 0; turn < 2 && !mind.earlier[turn]->ideas().empty(); ++turn) {
        const Score earlier =
            (turn == 0 ? -1 : 1) * settled(mind.earlier[turn]->position(), evaluated);
        features.push_back(
            position_feature::turn_of_events(turn, signed_margin_step(standing - earlier)));
        standing = earlier;
    }
}

}  // namespace

void describe_foresight(const FrameOfMind& mind, Shortlist& shortlist) {
    namespace f = move_feature;
    const Position& board = mind.board();
    // Asking the processor for its kernels is slow.
    static const Evaluation evaluation;
    Evaluator evaluator(evaluation);
    const Yardstick evaluated = yardstick_of(evaluator);
    const Upshot now{movers_lead(board), settled(board, appraise), settled(board, evaluated)};
    describe_standing(mind, now.evaluated, evaluated, shortlist.position);
    std::vector<Upshot> upshots(shortlist.moves.size());
    for (std::size_t rank = 0; rank < upshots.size(); ++rank) {
        upshots[rank] = describe_upshot(mind, mind.glance.ideas()[rank].move, now, evaluated,
                                        shortlist.moves[rank]);
    }
    const auto most = [&](int Upshot::*part) { return std::ranges::max(upshots, {}, part).*part; };
    const Upshot best{most(&Upshot::material), most(&Upshot::appraised), most(&Upshot::evaluated)};
    for (std::size_t rank = 0; rank < upshots.size(); ++rank) {
        const Upshot& own = upshots[rank];
        const auto better = std::ranges::count_if(
            upshots, [&](const Upshot& other) { return other.evaluated > own.evaluated; });
        const double points_lost = lichess_curve(best.evaluated) - lichess_curve(own.evaluated);
        shortlist.moves[rank].insert(
            shortlist.moves[rank].end(),
            {f::falls_short(gain_step(best.material - own.material),
                            gain_step(best.material - now.material)),
             f::appraised_behind(margin_step(best.appraised - own.appraised)),
             f::behind(margin_step(best.evaluated - own.evaluated), better),
             f::chances_lost(margin_step(16 * points_lost))});
    }
}

}  // namespace ferz
