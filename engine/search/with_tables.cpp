#include "search/with_tables.hpp"

#include <algorithm>

#include "endings/best_play.hpp"
#include "endings/few_men.hpp"

namespace ferz {
namespace {

constexpr int plies_of_a_short_mate = 9;

Score win_by_table(const ExactResult& result, int ply) {
    // Less than any win of a rook or more against a bare king, which the search sees through.
    constexpr Score nearest = known_win + 400;
    return nearest - ply -
           result.plies_to_mate.value_or(fifty_move_plies + result.plies_to_progress);
}

Score score_at_root(const ExactResult& result) {
    return static_cast<int>(result.outcome) *
           (result.plies_to_mate ? mate_in(*result.plies_to_mate) : win_by_table(result, 0));
}

std::vector<ExactMove> allowed_exact_moves(const EndingProbe& probe, const Position& root,
                                           KeyHistory earlier, const SearchLimits& limits) {
    std::vector<ExactMove> moves = exact_moves(probe, root, earlier);
    const auto is_left_out = [&](const ExactMove& each) {
        return std::ranges::count(limits.only_moves, each.move) == 0;
    };
    if (!std::ranges::all_of(moves, is_left_out)) {
        std::erase_if(moves, is_left_out);
    }
    return moves;
}

/// The search picks among the moves that keep the result, for Syzygy's own choice often looks
/// absurd. Once it has gone round in a circle or taken long, that choice makes sure of the win.
std::vector<Move> moves_that_keep_the_result(const std::vector<ExactMove>& moves,
                                             const Position& root, KeyHistory earlier) {
    constexpr int plies_of_patience = 20;
    const ExactResult& best = moves.front().result;
    const bool is_won = best.outcome == ExactOutcome::Win;
    std::vector<Move> kept{moves.front().move};
    if (is_won && (root.halfmove_clock() > plies_of_patience || occurrences(root, earlier) > 1)) {
        return kept;
    }
    for (const auto& [move, result] : std::span(moves).subspan(1)) {
        // Syzygy's counts may be a ply short.
        const bool is_close = root.halfmove_clock() + result.plies_to_progress >= fifty_move_plies;
        if (result.outcome == best.outcome && result.with_no_limit == best.with_no_limit &&
            !(is_won && is_close)) {
            kept.push_back(move);
        }
    }
    return kept;
}

SearchResult with_true_outcomes(SearchResult result, const std::vector<ExactMove>& moves) {
    for (SearchLine& line : result.lines) {
        const ExactResult& exact =
            std::ranges::find(moves, line.moves.front(), &ExactMove::move)->result;
        const int sign = static_cast<int>(exact.outcome);
        line.score = sign * std::max(sign * line.score, win_by_table(exact, 0));
    }
    std::ranges::stable_sort(result.lines, std::greater{}, &SearchLine::score);
    return result;
}

}  // namespace

Score score_in_tree(const ExactResult& result, int ply) {
    const bool is_short = result.plies_to_mate && *result.plies_to_mate <= plies_of_a_short_mate;
    return static_cast<int>(result.outcome) *
           (is_short ? mate_in(ply + *result.plies_to_mate) : win_by_table(result, ply));
}

std::optional<SearchResult> lines_from_table(const EndingProbe& probe, const Position& root,
                                             KeyHistory earlier, const SearchLimits& limits) {
    if (count(root.occupied()) > most_solved_men) {
        return std::nullopt;
    }
    const std::vector<ExactMove> moves = allowed_exact_moves(probe, root, earlier, limits);
    if (moves.empty()) {
        return std::nullopt;
    }
    std::vector<Key> keys(earlier.begin(), earlier.end());
    keys.push_back(root.key());
    SearchResult result{.nodes = moves.size()};
    const std::size_t wanted = std::clamp<std::size_t>(std::max(limits.lines, 1), 1, moves.size());
    for (const auto& [move, exact] : std::span(moves).first(wanted)) {
        std::vector<Move> line = exact_line(probe, root.after(move), keys);
        line.insert(line.begin(), move);
        result.lines.push_back({score_at_root(exact), std::move(line)});
    }
    result.depth = result.selective_depth = static_cast<int>(result.lines.front().moves.size());
    return result;
}

SearchResult search_with_tables(const EndingProbe& probe, const Position& root, KeyHistory earlier,
                                SearchLimits limits, const SearchProgress& progress,
                                const SearchOfTree& search) {
    if (const std::optional<SearchResult> exact = lines_from_table(probe, root, earlier, limits)) {
        if (progress) {
            progress(*exact);
        }
        return *exact;
    }
    const std::vector<ExactMove> moves = allowed_exact_moves(probe, root, earlier, limits);
    if (moves.empty()) {
        return search(limits, probe, progress);
    }
    if (limits.lines <= 1) {
        limits.only_moves = moves_that_keep_the_result(moves, root, earlier);
    }
    const SearchProgress report = [&](const SearchResult& so_far) {
        progress(with_true_outcomes(so_far, moves));
    };
    return with_true_outcomes(search(limits, probe, progress ? report : progress), moves);
}

}  // namespace ferz
