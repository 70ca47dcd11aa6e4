#include "analysis/assessment.hpp"

#include <array>

#include "analysis/verdicts.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

std::vector<Move> mate_by_checks(const Position& position, int most_moves);

// The defence that lasts longest, with its mate. Empty if some defence holds.
std::vector<Move> longest_defence(const Position& checked, int most_moves) {
    std::vector<Move> longest;
    for (const Move answer : legal_moves(checked)) {
        std::vector<Move> mate = mate_by_checks(checked.after(answer), most_moves);
        if (mate.empty()) {
            return {};
        }
        mate.insert(mate.begin(), answer);
        if (mate.size() > longest.size()) {
            longest = std::move(mate);
        }
    }
    return longest;
}

// The shortest mate in which every move is a check. Empty if there is none.
std::vector<Move> mate_by_checks(const Position& position, int most_moves) {
    if (const Move mate = mating_move(position)) {
        return {mate};
    }
    for (int left = 1; left < most_moves; ++left) {
        for (const Move move : legal_moves(position)) {
            const Position next = position.after(move);
            std::vector<Move> line =
                next.in_check() ? longest_defence(next, left) : std::vector<Move>{};
            if (!line.empty()) {
                line.insert(line.begin(), move);
                return line;
            }
        }
    }
    return {};
}

SearchLine searched_line(Analyst& analyst, const PositionInGame& situation, std::uint64_t nodes) {
    SearchResult result = analyst.best_lines(situation, 1, nodes);
    SearchLine line = result.lines.empty() ? SearchLine{} : std::move(result.lines.front());
    // The search plays on from a position in which the game is already drawn.
    if (const Status status = status_of(situation.position, situation.earlier);
        status != Status::Ongoing) {
        line.score = status == Status::Checkmate ? mated_in(0) : 0;
    }
    // A search that is far ahead prunes sacrifices, and so overlooks a smothered mate.
    constexpr int longest_overlooked = 3;
    if (line.score >= decided_score && !is_mate(line.score) && nodes >= nodes_for(Effort::Look)) {
        if (std::vector<Move> mate = mate_by_checks(situation.position, longest_overlooked);
            !mate.empty()) {
            line.score = mate_in(static_cast<int>(mate.size()));
            line.moves = std::move(mate);
        }
    }
    return line;
}

}  // namespace

std::uint64_t nodes_for(Effort effort) {
    // tools/benchmarks/ending_verdicts.py measures at the third of these.
    constexpr std::array<std::uint64_t, 5> nodes{2'000, 6'000, 22'000, 80'000, 240'000};
    return nodes[static_cast<std::size_t>(effort)];
}

Assessment::Assessment(Analyst& analyst, PositionInGame situation, Effort effort)
    : situation_(std::move(situation)),
      line_(searched_line(analyst, situation_, nodes_for(effort))),
      effort_(effort) {}

void Assessment::deepen(Analyst& analyst, Effort effort) {
    constexpr int settled_mate_plies = 3;
    const bool is_settled = std::abs(line_.score) >= mate_in(settled_mate_plies);
    if (effort > effort_ && !is_settled) {
        line_ = searched_line(analyst, situation_, nodes_for(effort));
        effort_ = effort;
    }
}

void Assessment::lengthen(Analyst& analyst) {
    constexpr std::uint64_t nodes_a_step = 1'000;
    const std::size_t wanted = is_mate(line_.score) ? 31 : 9;
    PositionInGame reached = situation_;
    for (std::size_t ply = 0; ply < wanted && !analyst.stopped(); ++ply) {
        if (ply == line_.moves.size()) {
            const std::vector<Move> rest = searched_line(analyst, reached, nodes_a_step).moves;
            if (rest.empty()) {
                break;
            }
            line_.moves.insert(line_.moves.end(), rest.begin(), rest.end());
        }
        reached = reached.after(line_.moves[ply]);
    }
}

SearchLine line_after(Analyst& analyst, const PositionInGame& situation, Move move, Effort effort) {
    Assessment next(analyst, situation.after(move), effort);
    if (effort > Effort::Glance) {
        next.lengthen(analyst);
    }
    return preceded_by(move, next.line());
}

}  // namespace ferz
