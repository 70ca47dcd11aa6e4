#include "eval/evaluator.hpp"

#include <algorithm>
#include <cstdlib>

#include "eval/drawn_endings.hpp"
#include "eval/endgames.hpp"
#include "eval/relations.hpp"

namespace ferz {

Evaluator::Evaluator(Evaluation evaluation)
    : evaluation_(std::move(evaluation)),
      steps_(1),
      rebuilt_(Viewpoint::kinds, {evaluation_.network->hidden_biases}) {
    reset();
}

void Evaluator::reset() {
    top_ = 0;
    steps_[0].up_to_date = {false, false};
    steps_[0].needs_rebuild = {true, true};
}

void Evaluator::push(const Position& before, Move move) {
    if (++top_ == steps_.size()) {
        steps_.emplace_back();
    }
    Step& step = steps_[top_];
    step.up_to_date = {false, false};
    step.needs_rebuild = {move.is_castling(), move.is_castling()};
    if (move.is_null()) {
        // Lifting a piece and putting it back copies the layer.
        step.lifted = step.placed = {WhitePawn, A1};
        step.captured = {};
        return;
    }
    const Color us = before.side_to_move();
    const Piece piece = before.piece_on(move.from());
    const Square victim =
        move.kind() == MoveKind::EnPassant ? offset(move.to(), -forward(us)) : move.to();
    step.lifted = {piece, move.from()};
    step.placed = {move.kind() == MoveKind::Promotion ? make_piece(us, move.promotion()) : piece,
                   move.to()};
    step.captured = {before.piece_on(victim), victim};
    if (type_of(piece) == King && Viewpoint(us, move.from()) != Viewpoint(us, move.to())) {
        step.needs_rebuild[us] = true;
    }
}

void Evaluator::prepare(const Position& position) {
    update(position, White);
    update(position, Black);
}

Score Evaluator::evaluate(const Position& position) {
    if (has_bare_king(position)) {
        if (const std::optional<Score> known = evaluate_against_bare_king(position)) {
            return *known;
        }
    }
    const Score score = allowing_for_drawn_endings(position, run_network(position));
    return std::clamp(score, 1 - known_win, known_win - 1);
}

Score Evaluator::adjusted(const Position& position, Score score, Score correction) {
    // A win by theory is left as it is: any noise would hide the way to the mate.
    if (std::abs(score) >= known_win) {
        return score;
    }
    // Where every line is level, corrections feed on their own noise and grow into a false win.
    const Score trusted = score == 0 ? 0 : allowing_for_drawn_endings(position, correction);
    return allowing_for_fifty_moves(position, score + trusted);
}

Score Evaluator::run_network(const Position& position) {
    const Network& network = *evaluation_.network;
    const Color us = position.side_to_move();
    prepare(position);
    const int bucket = output_bucket(position.occupied());
    const auto& hidden = steps_[top_].hidden;
    const NetworkOutput output = evaluation_.kernels.related_output(
        network, bucket, hidden[us], hidden[~us], Relations(position).inputs());
    const std::int64_t sum =
        output.weighed / hidden_one + network.output_biases[bucket] + output.plain * output_one;
    return static_cast<Score>(sum * network.scale / (std::int64_t{hidden_one} * output_one));
}

void Evaluator::update(const Position& position, Color side) {
    std::size_t known = top_;
    for (; !steps_[known].up_to_date[side]; --known) {
        if (steps_[known].needs_rebuild[side]) {
            rebuild(position, side);
            return;
        }
    }
    const Viewpoint view(side, position.king_square(side));
    const auto weights = [&](PieceAt at) -> const HiddenLayer& {
        return evaluation_.network->input_weights[view.input(at.piece, at.square)];
    };
    for (; known < top_; ++known) {
        const HiddenLayer& before = steps_[known].hidden[side];
        Step& step = steps_[known + 1];
        if (step.captured.piece == NoPiece) {
            evaluation_.kernels.add_subtract(step.hidden[side], before, weights(step.placed),
                                             weights(step.lifted));
        } else {
            evaluation_.kernels.add_subtract_two(step.hidden[side], before, weights(step.placed),
                                                 weights(step.lifted), weights(step.captured));
        }
        step.up_to_date[side] = true;
    }
}

void Evaluator::rebuild(const Position& position, Color side) {
    const Network& network = *evaluation_.network;
    const Viewpoint view(side, position.king_square(side));
    auto& [hidden, pieces] = rebuilt_[view.kind()];
    static constexpr HiddenLayer nothing{};
    for (int index = 0; index < NoPiece; ++index) {
        const auto piece = static_cast<Piece>(index);
        const Bitboard now = position.pieces(color_of(piece), type_of(piece));
        for (const Square square : Squares(now & ~pieces[piece])) {
            evaluation_.kernels.add(hidden, hidden,
                                    network.input_weights[view.input(piece, square)]);
        }
        for (const Square square : Squares(pieces[piece] & ~now)) {
            evaluation_.kernels.add_subtract(hidden, hidden, nothing,
                                             network.input_weights[view.input(piece, square)]);
        }
        pieces[piece] = now;
    }
    steps_[top_].hidden[side] = hidden;
    steps_[top_].up_to_date[side] = true;
}

}  // namespace ferz
