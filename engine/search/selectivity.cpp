// Where the search looks less deeply than asked, and where more.
#include <algorithm>
#include <cmath>

#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"
#include "search/tree_search.hpp"

namespace ferz {
namespace {

using namespace tuning;

/// Without pieces, having to move is often what loses, and bold pruning goes wrong.
bool has_officers(const Position& position) {
    return (position.pieces(position.side_to_move()) & ~position.pieces(Pawn) &
            ~position.pieces(King)) != 0;
}

const auto logarithms = [] {
    std::array<float, MoveList::capacity> table{};
    for (std::size_t number = 1; number < table.size(); ++number) {
        // Rounded, so that the last bit of a maths library cannot change the search.
        table[number] = static_cast<float>(std::round(std::log(number) * 64) / 64);
    }
    return table;
}();

int base_reduction(int depth, int moves_seen) {
    return reduction_base +
           static_cast<int>(logarithms[depth] * logarithms[moves_seen] * reduction_slope);
}

}  // namespace

std::optional<Score> TreeSearch::prune_node(Node& node) {
    Frame* frame = node.frame;
    if (node.is_principal() || frame->position.in_check() || frame->excluded ||
        is_mate(node.beta) || is_mate(node.estimate)) {
        return std::nullopt;
    }
    // So far ahead that the few plies left will not change it.
    const int safety = reverse_futility_margin * (node.depth - (node.improving ? 1 : 0)) +
                       frame->doubt * reverse_futility_doubt / 64;
    if (node.depth <= reverse_futility_depth && !node.entry.was_principal &&
        node.estimate - std::max(safety, reverse_futility_margin / 4) >= node.beta) {
        return (node.estimate + node.beta) / 2;
    }
    // A slightly shallower search has found it far too good.
    if (node.entry.depth >= node.depth - probcut_reduction && node.entry.bound != Bound::Upper &&
        node.entry.bound != Bound::None && !is_mate(node.entry.score) &&
        node.entry.score >= node.beta + shallow_entry_margin) {
        return node.beta + shallow_entry_margin;
    }
    // So far behind that only a capture could help.
    if (node.depth <= razoring_depth && node.estimate + razoring_margin * node.depth < node.alpha) {
        if (const Score score = quiesce(frame, node.kind, node.alpha, node.beta);
            score <= node.alpha) {
            return score;
        }
    }
    if (const std::optional<Score> score = try_null_move(node)) {
        return score;
    }
    return try_probcut(node);
}

/// A position that is too good even after passing needs no search.
std::optional<Score> TreeSearch::try_null_move(const Node& node) {
    Frame* frame = node.frame;
    if (node.depth < null_move_depth || node.estimate < node.beta ||
        frame->static_eval < node.beta + null_move_margin - null_move_margin_step * node.depth ||
        frame[-1].move.is_null() || frame->ply < first_null_move_ply_ ||
        !has_officers(frame->position)) {
        return std::nullopt;
    }
    const int depth = node.depth - null_move_reduction - node.depth / null_move_depth_divisor -
                      std::min((node.estimate - node.beta) / null_move_surplus_divisor, 3);
    play(frame, Move::null());
    const Score score =
        -search(frame + 1, node.kind == NodeKind::Cut ? NodeKind::All : NodeKind::Cut, depth,
                -node.beta, 1 - node.beta);
    take_back();
    if (score < node.beta) {
        return std::nullopt;
    }
    if (node.depth >= null_move_verification_depth && first_null_move_ply_ == 0) {
        first_null_move_ply_ = frame->ply + 1 + depth * 3 / 4;
        const Score verified = search(frame, NodeKind::All, depth, node.beta - 1, node.beta);
        first_null_move_ply_ = 0;
        if (verified < node.beta) {
            return std::nullopt;
        }
    }
    return is_mate(score) ? node.beta : score;
}

/// A capture that beats beta by far in a shallow search will almost surely beat it in a deep one.
std::optional<Score> TreeSearch::try_probcut(const Node& node) {
    Frame* frame = node.frame;
    const Score target = node.beta + probcut_margin;
    const int depth = node.depth - probcut_reduction;
    if (node.depth < probcut_depth || is_mate(target) ||
        (node.entry.depth > depth && node.entry.score < target)) {
        return std::nullopt;
    }
    MovePicker picker(frame, histories_->moves, Move{});
    picker.skip_quiets();
    while (const Move move = picker.next()) {
        if (!exchange_at_least(frame->position, move, target - frame->static_eval)) {
            continue;
        }
        play(frame, move);
        Score score = -quiesce(frame + 1, NodeKind::All, -target, 1 - target);
        if (score >= target) {
            score = -search(frame + 1, NodeKind::All, depth, -target, 1 - target);
        }
        take_back();
        if (score >= target && !stopped_) {
            task_->table.store(
                frame->position.key(), frame->ply,
                {move, score, node.raw_eval, depth + 1, Bound::Lower, node.entry.was_principal});
            return score;
        }
    }
    return std::nullopt;
}

bool TreeSearch::prune_move(const Node& node, const Candidate& candidate, MovePicker& picker) {
    const Position& position = node.frame->position;
    if (node.is_root() || node.best_score <= -lowest_mate_score || !has_officers(position)) {
        return false;
    }
    if (node.moves_seen >= (late_move_base + node.depth * node.depth) / (node.improving ? 1 : 2)) {
        picker.skip_quiets();
    }
    if (!candidate.quiet || node.frame->checks_directly(candidate.move)) {
        if (picker.reached_losing_captures() && !position.in_check() &&
            node.depth <= futility_depth && !node.frame->checks_directly(candidate.move) &&
            node.frame->static_eval + capture_futility_base +
                    capture_futility_margin * (node.depth - 1) <=
                node.alpha) {
            return true;
        }
        return (candidate.quiet || picker.reached_losing_captures()) &&
               !exchange_at_least(position, candidate.move, -noisy_exchange_margin * node.depth);
    }
    if (node.depth <= history_pruning_depth &&
        candidate.history < -history_pruning_margin * node.depth) {
        picker.skip_quiets();
        return true;
    }
    const int fractions =
        base_reduction(node.depth, node.moves_seen) - candidate.history / reduction_history_divisor;
    const int likely_depth = std::max(0, node.depth - fractions / ply_fraction);
    if (!position.in_check() && likely_depth <= futility_depth &&
        node.frame->static_eval + futility_base + futility_margin * likely_depth <= node.alpha) {
        picker.skip_quiets();
        return true;
    }
    return !exchange_at_least(position, candidate.move,
                              -quiet_exchange_margin * likely_depth * likely_depth);
}

/// Extends the hash move if all others are clearly worse. If another beats beta too, the node
/// fails high at once, and this gives its score.
std::optional<Score> TreeSearch::test_singular(const Node& node, Candidate& candidate) {
    Frame* frame = node.frame;
    const HashEntry& entry = node.entry;
    if (candidate.move != entry.move || node.depth < singular_depth || node.is_root() ||
        frame->ply >= 2 * root_depth_ || entry.depth < node.depth - singular_entry_slack ||
        entry.bound == Bound::Upper || is_mate(entry.score)) {
        return std::nullopt;
    }
    const Score bar =
        entry.score - node.depth * (entry.was_principal && !node.is_principal() ? 2 : 1);
    frame->excluded = candidate.move;
    const Score others = search(frame, node.kind == NodeKind::Cut ? NodeKind::Cut : NodeKind::All,
                                (node.depth - 1) / 2, bar - 1, bar);
    frame->excluded = {};
    if (others < bar) {
        const bool by_far = !node.is_principal() && others < bar - double_extension_margin &&
                            frame->double_extensions < double_extension_limit;
        const bool by_a_mile = by_far && candidate.quiet && others < bar - triple_extension_margin;
        candidate.extension = 1 + int{by_far} + int{by_a_mile};
    } else if (others >= node.beta && !is_mate(others)) {
        return others;
    } else if (entry.score >= node.beta || node.kind == NodeKind::Cut) {
        candidate.extension = node.is_principal() ? -1 : -2;
    }
    return std::nullopt;
}

/// By how many plies to shorten the first search of a late move, which has just been played.
int TreeSearch::reduction(const Node& node, const Candidate& candidate) {
    const Frame* frame = node.frame;
    const auto when = [](bool condition, int fractions) { return condition ? fractions : 0; };
    const bool noisy_hash_move = node.entry.move && is_noisy(frame->position, node.entry.move);
    const int fractions =
        base_reduction(node.depth, node.moves_seen) - ply_fraction -
        candidate.history / reduction_history_divisor + when(!candidate.quiet, reduction_noisy) +
        when(!node.entry.was_principal, reduction_off_principal_line) +
        when(node.kind == NodeKind::Cut, reduction_cut_node) +
        when(!node.improving, reduction_not_improving) +
        when(frame[1].position.in_check(), reduction_gives_check) +
        when(candidate.move == frame->killer, reduction_killer) +
        when(candidate.quiet && noisy_hash_move, reduction_hash_move_is_noisy) +
        when(frame[1].cutoffs > 3, reduction_children_fail_high) +
        when(node.entry.was_principal && node.entry.depth >= node.depth, reduction_deep_entry) +
        when(node.entry.was_principal && node.entry.score <= node.alpha,
             reduction_entry_fails_low) +
        std::min(frame->doubt, 128) * reduction_for_doubt;
    return fractions / ply_fraction;
}

}  // namespace ferz
