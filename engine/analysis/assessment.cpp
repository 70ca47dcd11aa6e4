#include "analysis/assessment.hpp"

#include <array>

namespace ferz {
namespace {

SearchLine searched_line(Analyst& analyst, const PositionInGame& situation, std::uint64_t nodes) {
    SearchResult result = analyst.best_lines(situation, 1, nodes);
    SearchLine line = result.lines.empty() ? SearchLine{} : std::move(result.lines.front());
    // The search plays on from a position in which the game is already drawn.
    if (const Status status = status_of(situation.position, situation.earlier);
        status != Status::Ongoing) {
        line.score = status == Status::Checkmate ? mated_in(0) : 0;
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
