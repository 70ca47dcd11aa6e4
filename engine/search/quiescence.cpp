// Past the last ply, captures are played out until the evaluation can be trusted.
#include <algorithm>

#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"
#include "search/tree_search.hpp"

namespace ferz {

Score TreeSearch::quiesce(Frame* frame, NodeKind kind, Score alpha, Score beta) {
    Node node{frame, kind, 0, alpha, beta};
    if (const std::optional<Score> known = enter(node)) {
        return *known;
    }
    evaluate(node);
    const Position& position = frame->position;
    if (position.in_check()) {
        node.best_score = mated_in(frame->ply);
        frame->survey();
    } else {
        // Nobody is forced to capture.
        node.best_score = is_mate(node.estimate) ? frame->static_eval : node.estimate;
        if (node.best_score >= node.beta) {
            return is_mate(node.beta) ? node.best_score : (node.best_score + node.beta) / 2;
        }
        node.alpha = std::max(node.alpha, node.best_score);
    }

    MovePicker picker(frame, histories_->moves,
                      is_noisy(position, node.entry.move) ? node.entry.move : Move{});
    for (;;) {
        const bool safe_from_mate = node.best_score > -lowest_mate_score;
        // A bare king tries each way out of check, for only one may stay in its fortress.
        if (safe_from_mate &&
            (!position.in_check() || several(position.pieces(position.side_to_move())))) {
            picker.skip_quiets();
        }
        const Move move = picker.next();
        if (!move || (safe_from_mate && picker.reached_losing_captures())) {
            break;
        }
        ++node.moves_seen;
        if (safe_from_mate && prune_capture(node, move)) {
            continue;
        }
        play(frame, move);
        const Score score = -quiesce(frame + 1, kind, -node.beta, -node.alpha);
        take_back();
        if (stopped_) {
            return 0;
        }
        if (accept(node, move, score)) {
            break;
        }
    }
    record(node, node.best_score, node.best_score >= node.beta ? Bound::Lower : Bound::Upper);
    return node.best_score;
}

bool TreeSearch::prune_capture(Node& node, Move move) {
    const Frame* frame = node.frame;
    const bool recapture = frame[-1].moved != NoPiece && move.to() == frame[-1].move.to();
    if (frame->position.in_check() || recapture || move.kind() == MoveKind::Promotion) {
        return false;
    }
    if (node.moves_seen > tuning::quiescence_move_limit) {
        return true;
    }
    const Score hope = frame->static_eval + tuning::quiescence_futility_margin;
    if (hope <= node.alpha && !exchange_at_least(frame->position, move, 1)) {
        node.best_score = std::max(node.best_score, hope);
        return true;
    }
    return false;
}

}  // namespace ferz
