// Principal variation search: the first move gets the full window, and the others only have to
// be shown worse.
#include <algorithm>
#include <utility>

#include "rules/move_generation.hpp"
#include "search/tree_search.hpp"

namespace ferz {

Score TreeSearch::search(Frame* frame, NodeKind kind, int depth, Score alpha, Score beta) {
    if (depth <= 0) {
        return quiesce(frame, kind, alpha, beta);
    }
    Node node{frame, kind, std::min(depth, max_ply - 1), alpha, beta};
    if (const std::optional<Score> known = enter(node)) {
        return *known;
    }
    if (node.is_root()) {
        node.entry.move = root_moves_.front().move;
    }
    evaluate(node);
    frame[1].killer = {};
    frame[2].cutoffs = 0;
    judge_last_move(node);
    if (const std::optional<Score> pruned = prune_node(node)) {
        return *pruned;
    }
    // With no hash move the order is poor; a shallower search finds one for the next visit.
    if (node.depth >= tuning::unordered_node_depth && kind != NodeKind::All && !node.entry.move &&
        !frame->excluded) {
        --node.depth;
    }
    return search_moves(node);
}

/// The change in the evaluation tells how good the last move was, and whether it was rightly
/// reduced.
void TreeSearch::judge_last_move(Node& node) {
    Frame* frame = node.frame;
    const Frame* parent = frame - 1;
    const int reduced_by = std::exchange(frame->reduced_by, 0);
    if (frame->excluded || frame->static_eval == no_score || parent->static_eval == no_score) {
        return;
    }
    const Score gain = -frame->static_eval - parent->static_eval;
    if (parent->tries_quiet_move()) {
        constexpr Score cost_of_passing_the_turn = 30;
        histories_->moves.reward_route(parent, parent->move,
                                       std::clamp(gain + cost_of_passing_the_turn, -100, 100) *
                                           tuning::history_evaluation_slope);
    }
    if (reduced_by >= 3 && gain > 0) {
        ++node.depth;
    } else if (reduced_by >= 1 && node.depth >= 2 && gain < -tuning::hindsight_margin) {
        --node.depth;
    }
}

Score TreeSearch::search_moves(Node& node) {
    Frame* frame = node.frame;
    const Position& position = frame->position;
    const MoveHistory& history = histories_->moves;
    frame->survey();
    MovePicker picker(frame, history, node.entry.move);
    MoveList failed;
    while (const Move move = picker.next()) {
        if (move == frame->excluded || (node.is_root() && find_root_move(move) == nullptr)) {
            continue;
        }
        ++node.moves_seen;
        const bool quiet = !is_noisy(position, move);
        Candidate candidate{
            move, quiet,
            quiet ? history.quiet_score(frame, move) : history.noisy_score(position, move)};
        if (prune_move(node, candidate, picker)) {
            continue;
        }
        if (const std::optional<Score> several_cut = test_singular(node, candidate)) {
            return *several_cut;
        }
        const Score score = search_move(node, candidate);
        if (stopped_) {
            return 0;
        }
        if (accept(node, move, score)) {
            reward_cutoff(node, failed);
            // A shallow search overstates by how much it beats beta.
            if (!node.is_principal() && !is_mate(score) && !is_mate(node.beta)) {
                node.best_score = (score * node.depth + node.beta) / (node.depth + 1);
            }
            break;
        }
        failed.push_back(move);
    }
    return conclude(node);
}

Score TreeSearch::search_move(Node& node, const Candidate& candidate) {
    Frame* child = node.frame + 1;
    const std::uint64_t nodes_before = nodes_;
    const int depth = node.depth - 1 + candidate.extension;
    const bool first = node.moves_seen == 1;
    play(node.frame, candidate.move);
    child->double_extensions += candidate.extension > 1 ? 1 : 0;
    Score score = 0;
    if (!first || !node.is_principal()) {
        score = search_late_move(node, candidate, depth);
    }
    if (node.is_principal() && (first || score > node.alpha)) {
        score = -search(child, NodeKind::Principal, depth, -node.beta, -node.alpha);
    }
    take_back();

    if (node.is_root() && !stopped_) {
        RootMove& root_move = *find_root_move(candidate.move);
        root_move.nodes += nodes_ - nodes_before;
        if (score > node.alpha) {
            root_move.score = score;
            root_move.line.assign(1, candidate.move);
            root_move.line.insert(root_move.line.end(), child->best_line.begin(),
                                  child->best_line.begin() + child->best_line_length);
        }
    }
    return score;
}

/// Tests whether the move just played beats alpha, at first with less depth.
Score TreeSearch::search_late_move(const Node& node, const Candidate& candidate, int depth) {
    Frame* child = node.frame + 1;
    if (node.depth >= 2 && node.moves_seen > (node.is_root() ? 2 : 1)) {
        const int reduced = std::max(1, depth - std::max(0, reduction(node, candidate)));
        child->reduced_by = depth - reduced;
        const Score score = -search(child, NodeKind::Cut, reduced, -node.alpha - 1, -node.alpha);
        child->reduced_by = 0;
        if (score <= node.alpha || reduced >= depth) {
            return score;
        }
        depth += score > node.best_score + tuning::deeper_research_margin + 2 * depth ? 1 : 0;
        depth -= score < node.best_score + depth && !node.is_root() ? 1 : 0;
        if (reduced >= depth) {
            return score;
        }
    }
    const NodeKind kind = node.kind == NodeKind::Cut ? NodeKind::All : NodeKind::Cut;
    return -search(child, kind, depth, -node.alpha - 1, -node.alpha);
}

RootMove* TreeSearch::find_root_move(Move move) {
    const auto found = std::ranges::find(root_moves_, move, &RootMove::move);
    return found == root_moves_.end() ? nullptr : &*found;
}

void TreeSearch::reward_cutoff(const Node& node, const MoveList& failed) {
    Frame* frame = node.frame;
    MoveHistory& history = histories_->moves;
    const int bonus = MoveHistory::bonus_for(node.depth);
    const int penalty = MoveHistory::penalty_for(node.depth);
    const bool quiet_cutoff = !is_noisy(frame->position, node.best_move);
    ++frame->cutoffs;
    if (quiet_cutoff) {
        frame->killer = node.best_move;
        history.reward_quiet(frame, node.best_move, bonus);
    } else {
        history.reward_noisy(frame->position, node.best_move, bonus);
    }
    for (const Move move : failed) {
        if (is_noisy(frame->position, move)) {
            history.reward_noisy(frame->position, move, penalty);
        } else if (quiet_cutoff) {
            history.reward_quiet(frame, move, penalty);
        }
    }
}

/// Stores what the node has found, and gives its score.
Score TreeSearch::conclude(const Node& node) {
    const Frame* frame = node.frame;
    const Position& position = frame->position;
    if (frame->excluded) {
        return node.moves_seen == 0 ? node.alpha : node.best_score;
    }
    if (node.moves_seen == 0) {
        return position.in_check() ? mated_in(frame->ply) : 0;
    }
    Bound bound = Bound::Upper;
    if (node.best_move) {
        bound = node.best_score >= node.beta ? Bound::Lower : Bound::Exact;
    }
    if (bound == Bound::Upper && node.kind != NodeKind::All && frame[-1].tries_quiet_move()) {
        // The last move has done better than was expected of it.
        histories_->moves.reward_quiet(
            frame - 1, frame[-1].move,
            std::min(tuning::history_refutation_slope * node.depth, tuning::history_bonus_limit));
    }
    // A root with moves left out has no score that holds for the position.
    if (!node.is_root() || static_cast<int>(root_moves_.size()) == count_legal_moves(position)) {
        record(node, node.best_score, bound);
    }
    const bool tactical =
        position.in_check() || (node.best_move && is_noisy(position, node.best_move));
    if (!tactical &&
        HashEntry{.score = node.best_score, .bound = bound}.decides(frame->static_eval)) {
        histories_->corrections.learn(frame, node.best_score - frame->static_eval, node.depth);
    }
    return node.best_score;
}

}  // namespace ferz
