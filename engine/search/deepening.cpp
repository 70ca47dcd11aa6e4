#include "search/deepening.hpp"

#include <algorithm>

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

std::vector<RootMove> root_moves_of(const SearchTask& task) {
    const MoveList legal = legal_moves(task.root);
    const std::vector<Move>& only = task.limits.only_moves;
    const bool restricted =
        std::ranges::any_of(only, [&](Move move) { return legal.contains(move); });
    std::vector<RootMove> moves;
    for (const Move move : legal) {
        if (!restricted || std::ranges::find(only, move) != only.end()) {
            moves.push_back({.move = move});
        }
    }
    return moves;
}

void sort_best_first(std::span<RootMove> moves) {
    std::ranges::stable_sort(moves, std::greater{}, &RootMove::score);
}

/// Brings the best of `moves` to the front. A narrow window around the expected score cuts off
/// more, and is widened when the score falls outside it.
void search_with_aspiration(TreeSearch& tree, std::span<RootMove> moves, int depth,
                            Score expected) {
    int width = depth >= tuning::aspiration_depth
                    ? tuning::aspiration_window + expected * expected / 16384
                    : 2 * infinite_score;
    Score alpha = std::max(expected - width, -infinite_score);
    Score beta = std::min(expected + width, infinite_score);
    for (int fail_highs = 0;; width += width / 2) {
        const Score score = tree.search_root(moves, std::max(1, depth - fail_highs), alpha, beta);
        sort_best_first(moves);
        if (tree.stopped() || (score > alpha && score < beta)) {
            return;
        }
        if (score <= alpha) {
            beta = (alpha + beta) / 2 + 1;
            alpha = std::max(score - width, -infinite_score);
            fail_highs = 0;
        } else {
            beta = std::min(score + width, infinite_score);
            fail_highs = is_mate(score) ? 0 : std::min(fail_highs + 1, 3);
        }
    }
}

bool has_searched_enough(const SearchTask& task, const SearchResult& result,
                         const Confidence& confidence, bool forced) {
    const SearchLimits& limits = task.limits;
    const Score score = result.lines.front().score;
    const bool mate_is_settled =
        is_mate(score) && result.depth >= 2 * (mate_score - std::abs(score)) + 10;
    return (limits.soft_nodes && result.nodes >= *limits.soft_nodes) ||
           (limits.mate && score >= lowest_mate_score && moves_to_mate(score) <= *limits.mate) ||
           (limits.clock && (forced || mate_is_settled) && task.has_used({})) ||
           (limits.move_time && mate_is_settled && result.lines.size() == 1 && task.has_used({})) ||
           task.has_used(task.budget.soft_limit(confidence));
}

void add_statistics(SearchResult& result, TreeSearch& tree, const SearchTask& task) {
    tree.poll();
    result.selective_depth = tree.selective_depth();
    result.nodes = task.nodes;
    result.elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(task.elapsed());
}

}  // namespace

SearchResult deepen(TreeSearch& tree, SearchTask& task, ThreadRole role,
                    const SearchProgress& progress) {
    std::vector<RootMove> moves = root_moves_of(task);
    if (moves.empty()) {
        return {};
    }
    SearchResult result;
    result.lines.resize(std::clamp<std::size_t>(std::max(task.limits.lines, 1), 1, moves.size()));
    Confidence confidence;
    tree.begin(task);
    const int last_depth =
        role == ThreadRole::Leader ? std::clamp(task.limits.depth, 1, max_ply - 1) : max_ply - 1;
    for (int depth = 1; depth <= last_depth && !tree.stopped(); ++depth) {
        const SearchLine previous = result.lines.front();
        for (std::size_t line = 0; line < result.lines.size() && !tree.stopped(); ++line) {
            search_with_aspiration(tree, std::span(moves).subspan(line), depth,
                                   result.lines[line].score);
        }
        if (tree.stopped()) {
            // A move that proved itself in the unfinished depth is better than the last result.
            const RootMove& front = moves.front();
            const bool scored = front.score != -infinite_score;
            if (result.lines.size() == 1 && (scored || front.move != result.best_move())) {
                result.lines.front() = {scored ? front.score : previous.score, front.line};
            }
            break;
        }
        sort_best_first(std::span(moves).first(result.lines.size()));
        for (std::size_t line = 0; line < result.lines.size(); ++line) {
            result.lines[line] = {moves[line].score, moves[line].line};
        }
        result.depth = depth;
        tree.allow_stopping();
        add_statistics(result, tree, task);
        if (progress) {
            result.hash_permille = task.table.permille_full();
            progress(result);
        }
        const bool same_move = depth > 1 && previous.moves.front() == result.best_move();
        confidence = {.effort_share = static_cast<double>(moves.front().nodes) /
                                      static_cast<double>(tree.nodes()),
                      .stable_depths = same_move ? confidence.stable_depths + 1 : 0,
                      .score_drop = previous.score - result.lines.front().score};
        if (role == ThreadRole::Leader &&
            has_searched_enough(task, result, confidence, moves.size() == 1)) {
            break;
        }
    }
    add_statistics(result, tree, task);
    return result;
}

}  // namespace ferz
