#include "endings/best_play.hpp"

#include <algorithm>
#include <tuple>

#include "endings/few_men.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr std::size_t plies_shown_of_a_draw = 8;

/// Grows as a win comes sooner, and as a loss comes later.
int haste_of(const ExactResult& result) {
    const int plies = result.plies_to_mate.value_or(fifty_move_plies + result.plies_to_progress);
    return -static_cast<int>(result.with_no_limit) * plies;
}

/// What the other side can do after a move.
struct ExactAnswers {
    /// The least material lead that they can leave the mover with no harm to themselves.
    int lead = 0;
    double share_that_is_right = 1;
    bool can_repeat = false;
};

ExactAnswers answers_in(const EndingProbe& probe, const Position& position, KeyHistory earlier,
                        ExactOutcome theirs) {
    const MoveList moves = legal_moves(position);
    if (moves.empty()) {
        return {};
    }
    const Color mover = ~position.side_to_move();
    ExactAnswers answers{material_lead(position, mover)};
    std::vector<Key> keys(earlier.begin(), earlier.end());
    keys.push_back(position.key());
    int right = 0;
    for (const Move move : moves) {
        const Position next = position.after(move);
        answers.can_repeat = answers.can_repeat || claims_in(next, keys).threefold_repetition;
        // Syzygy files are too slow to be asked about every answer to every move.
        const std::optional<ExactResult> result =
            count(next.occupied()) <= most_solved_men ? probe.result(next) : std::nullopt;
        if (!result || -result->outcome >= theirs) {
            ++right;
            answers.lead = std::min(answers.lead, material_lead(next, mover));
        }
    }
    answers.share_that_is_right = right / static_cast<double>(moves.size());
    return answers;
}

}  // namespace

std::vector<ExactMove> exact_moves(const EndingProbe& probe, const Position& position,
                                   KeyHistory earlier) {
    if (count(position.occupied()) > probe.most_men()) {
        return {};
    }
    using Merit = std::tuple<ExactOutcome, int, int, int, int, double, int>;
    std::vector<std::pair<Merit, ExactMove>> ranked;
    const KeyHistory recent =
        earlier.last(std::min<std::size_t>(earlier.size(), position.halfmove_clock()));
    std::vector<Key> keys(recent.begin(), recent.end());
    keys.push_back(position.key());
    for (const Move move : legal_moves(position)) {
        std::optional<ExactResult> result = probe.result_of(position, move);
        if (!result) {
            return {};
        }
        const Position next = position.after(move);
        ExactAnswers answers = answers_in(probe, next, keys, -result->outcome);
        if (claims_in(next, keys).threefold_repetition ||
            (answers.can_repeat && result->outcome == ExactOutcome::Win)) {
            result = ExactResult{};
            answers = {};
        }
        const Merit merit{result->outcome,
                          static_cast<int>(result->with_no_limit),
                          haste_of(*result),
                          answers.lead,
                          -occurrences(next, keys),
                          -answers.share_that_is_right,
                          -square_distance(next.king_square(White), next.king_square(Black))};
        ranked.push_back({merit, {move, *result}});
    }
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.first; });
    std::vector<ExactMove> moves;
    moves.reserve(ranked.size());
    for (const auto& [merit, move] : ranked) {
        moves.push_back(move);
    }
    return moves;
}

std::vector<Move> exact_line(const EndingProbe& probe, Position position, KeyHistory earlier) {
    std::vector<Key> keys(earlier.begin(), earlier.end());
    std::vector<Move> line;
    while (!is_insufficient_material(position)) {
        const std::vector<ExactMove> moves = exact_moves(probe, position, keys);
        if (moves.empty() ||
            (!moves.front().result.plies_to_mate && line.size() >= plies_shown_of_a_draw)) {
            break;
        }
        line.push_back(moves.front().move);
        keys.push_back(position.key());
        position.play(line.back());
    }
    return line;
}

}  // namespace ferz
