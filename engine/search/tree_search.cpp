// Walking the tree, and the steps that the main search and quiescence have in common.
#include "search/tree_search.hpp"

#include <algorithm>

#include "endings/few_men.hpp"
#include "rules/move_generation.hpp"
#include "rules/zobrist.hpp"
#include "search/with_tables.hpp"

namespace ferz {
namespace {

/// Right for all but castling, promotions, en passant and moves that change the rights to those.
Key likely_key_after(const Position& position, Move move) {
    Key key = position.key() ^ zobrist.black_to_move;
    if (!move.is_null()) {
        const auto& keys = zobrist.piece[position.piece_on(move.from())];
        const Piece victim = position.piece_on(move.to());
        key ^= keys[move.from()] ^ keys[move.to()] ^
               (victim == NoPiece ? 0 : zobrist.piece[victim][move.to()]);
    }
    return key;
}

/// Whether one move would bring back a position of the line being searched.
bool can_repeat(const Frame* frame) {
    const Position& position = frame->position;
    const Bitboard ours = position.pieces(position.side_to_move());
    for (int back = 3; back <= std::min(frame->reversible_plies, frame->ply - 1); back += 2) {
        const Position& earlier = frame[-back].position;
        const Bitboard changed = position.occupied() ^ earlier.occupied();
        if (count(changed) != 2 || count(changed & ours) != 1) {
            continue;
        }
        const Square from = first_square(changed & ours);
        const Square to = first_square(changed & ~ours);
        if (likely_key_after(position, Move(from, to)) == earlier.key() &&
            contains(attacks(position.piece_on(from), from, position.occupied()), to)) {
            return true;
        }
    }
    return false;
}

/// Syzygy files answer quickly only just after a capture or a pawn move.
std::optional<ExactResult> solved(const EndingProbe& endings, const Position& position) {
    const int men = count(position.occupied());
    return men <= endings.most_men() && (men <= most_solved_men || position.halfmove_clock() == 0)
               ? endings.result(position)
               : std::nullopt;
}

}  // namespace

TreeSearch::TreeSearch(const Evaluation& evaluation)
    : evaluator_(evaluation),
      histories_(std::make_unique<Histories>()),
      frames_(frames_before_root + max_ply + 2) {}

void TreeSearch::forget() {
    std::construct_at(histories_.get());
}

void TreeSearch::begin(SearchTask& task) {
    task_ = &task;
    nodes_ = reported_nodes_ = 0;
    selective_depth_ = 0;
    may_stop_ = stopped_ = false;
    int ply = -frames_before_root;
    for (Frame& frame : frames_) {
        frame.ply = ply++;
        frame.killer = {};
        frame.cutoffs = 0;
        frame.replies = histories_->moves.replies_to(NoPiece, A1);
    }
    Frame& root = frames_[frames_before_root];
    root.position = task.root;
    root.reversible_plies =
        std::min(task.root.halfmove_clock(), static_cast<int>(task.earlier.size()));
    keys_.assign(task.earlier.end() - root.reversible_plies, task.earlier.end());
    keys_.push_back(task.root.key());
    evaluator_.reset();
}

Score TreeSearch::search_root(std::span<RootMove> moves, int depth, Score alpha, Score beta) {
    root_moves_ = moves;
    root_depth_ = depth;
    for (RootMove& move : moves) {
        move.score = -infinite_score;
    }
    return search(&frames_[frames_before_root], NodeKind::Principal, depth, alpha, beta);
}

void TreeSearch::poll() {
    const std::uint64_t total = task_->nodes += nodes_ - reported_nodes_;
    reported_nodes_ = nodes_;
    const auto& most_nodes = task_->limits.nodes;
    stopped_ = stopped_ || (may_stop_ && (task_->finished || task_->stop.stop_requested() ||
                                          (most_nodes && total >= *most_nodes) ||
                                          task_->has_used(task_->budget.hard_limit())));
}

void TreeSearch::play(Frame* frame, Move move) {
    Frame* child = frame + 1;
    // The entry takes longer to come from memory than the move takes to make.
    task_->table.prefetch(likely_key_after(frame->position, move));
    child->position = frame->position;
    child->position.play(move);
    child->reversible_plies =
        move.is_null() ? 0
                       : std::min(frame->reversible_plies + 1, child->position.halfmove_clock());
    child->double_extensions = frame->double_extensions;
    child->reduced_by = 0;
    frame->move = move;
    frame->moved = move.is_null() ? NoPiece : frame->position.piece_on(move.from());
    frame->replies = histories_->moves.replies_to(frame->moved, move.to());
    evaluator_.push(frame->position, move);
    keys_.push_back(child->position.key());

    constexpr std::uint64_t nodes_between_polls = 256;
    if (++nodes_ % nodes_between_polls == 0) {
        poll();
    }
}

void TreeSearch::take_back() {
    evaluator_.pop();
    keys_.pop_back();
}

bool TreeSearch::is_draw(const Frame* frame) const {
    const Position& position = frame->position;
    if ((position.halfmove_clock() >= 100 && !is_checkmate(position)) ||
        is_insufficient_material(position)) {
        return true;
    }
    // A side that can repeat once inside the tree can do so again. Before the root, it takes two.
    bool seen = false;
    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (keys_[keys_.size() - 1 - back] == position.key()) {
            if (seen || back < frame->ply) {
                return true;
            }
            seen = true;
        }
    }
    return false;
}

/// Looks the node up, and gives its score where that takes no search.
std::optional<Score> TreeSearch::enter(Node& node) {
    Frame* frame = node.frame;
    frame->best_line_length = 0;
    selective_depth_ = std::max(selective_depth_, frame->ply);
    if (!node.is_root()) {
        if (stopped_ || is_draw(frame)) {
            return 0;
        }
        if (const std::optional<ExactResult> exact = solved(task_->endings, frame->position)) {
            return score_in_tree(*exact, frame->ply);
        }
        if (frame->ply >= max_ply - 1) {
            return evaluator_.evaluate(frame->position);
        }
        if (node.alpha < 0 && can_repeat(frame)) {
            node.alpha = 0;
        }
        // No mate from here can beat a shorter one that is already known.
        node.alpha = std::max(node.alpha, mated_in(frame->ply));
        node.beta = std::min(node.beta, mate_in(frame->ply + 1));
        if (node.alpha >= node.beta) {
            return node.alpha;
        }
    }
    if (!frame->excluded) {
        // The entry is still on its way from memory.
        evaluator_.prepare(frame->position);
        node.entry = task_->table.probe(frame->position.key(), frame->ply).value_or(HashEntry{});
    }
    // Entries know nothing of the fifty-move rule, so they are not trusted close to it.
    constexpr int trusted_halfmoves = 90;
    if (!node.is_principal() && node.entry.depth >= node.depth && node.entry.decides(node.beta) &&
        frame->position.halfmove_clock() < trusted_halfmoves) {
        return node.entry.score;
    }
    node.entry.was_principal = node.entry.was_principal || node.is_principal();
    return std::nullopt;
}

void TreeSearch::evaluate(Node& node) {
    Frame* frame = node.frame;
    const Position& position = frame->position;
    if (position.in_check()) {
        frame->static_eval = no_score;
        frame->doubt = 0;
        return;
    }
    if (!frame->excluded) {
        node.raw_eval = node.entry.static_eval;
        if (node.raw_eval == no_score) {
            node.raw_eval = evaluator_.evaluate(position);
            // Most nodes are pruned before they have a score to store, and are soon met again.
            task_->table.store(
                position.key(), frame->ply,
                {.static_eval = node.raw_eval, .was_principal = node.entry.was_principal});
        }
        const Score correction = histories_->corrections.correction(frame);
        frame->static_eval = Evaluator::adjusted(position, node.raw_eval, correction);
        frame->doubt = std::abs(correction);
    }
    node.estimate = node.entry.decides(frame->static_eval) ? node.entry.score : frame->static_eval;
    const Score earlier =
        frame[-2].static_eval != no_score ? frame[-2].static_eval : frame[-4].static_eval;
    node.improving = earlier == no_score || frame->static_eval > earlier;
}

void TreeSearch::record(const Node& node, Score score, Bound bound) {
    task_->table.store(
        node.frame->position.key(), node.frame->ply,
        {node.best_move, score, node.raw_eval, node.depth, bound, node.entry.was_principal});
}

/// Takes in the score of a move, and says whether it cuts the node off.
bool TreeSearch::accept(Node& node, Move move, Score score) {
    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) {
        return false;
    }
    node.best_move = move;
    node.alpha = score;
    if (node.is_principal()) {
        Frame* frame = node.frame;
        frame->best_line[0] = move;
        std::copy_n(frame[1].best_line.begin(), frame[1].best_line_length,
                    frame->best_line.begin() + 1);
        frame->best_line_length = frame[1].best_line_length + 1;
    }
    return score >= node.beta;
}

}  // namespace ferz
