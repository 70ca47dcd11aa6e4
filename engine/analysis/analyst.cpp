#include "analysis/analyst.hpp"

#include <algorithm>

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr std::uint64_t glance_nodes = 8'000;
constexpr std::uint64_t study_nodes = 60'000;
constexpr std::uint64_t lengthening_nodes = 2'000;
constexpr std::size_t explainable_plies = 10;
constexpr std::size_t longest_mate_plies = 31;

}  // namespace

PositionInGame PositionInGame::at(const GameTree& tree, NodeId node) {
    return {tree.position(node), tree.keys_before(node)};
}

PositionInGame PositionInGame::after(Move move) const {
    PositionInGame next{position.after(move), earlier};
    if (move.is_null()) {
        next.earlier.clear();
    } else {
        next.earlier.push_back(position.key());
    }
    return next;
}

Analyst::Analyst(Searcher& searcher, std::stop_token stop, const std::string& guest)
    : searcher_(searcher), stop_(std::move(stop)) {
    if (!guest.empty()) {
        guest_ = GuestEngine(guest, {{"OwnBook", "false"}});
    }
}

SearchLine Analyst::glance(const PositionInGame& situation) {
    return best_line(situation, glance_nodes);
}

SearchLine Analyst::study(const PositionInGame& situation) {
    SearchLine line = best_line(situation, study_nodes);
    lengthen(situation, line);
    return line;
}

SearchResult Analyst::best_lines(const PositionInGame& situation, int lines, std::uint64_t nodes,
                                 const SearchProgress& progress) {
    if (auto found = ask_guest(situation.position, lines, nodes, progress); !found.empty()) {
        return {.lines = std::move(found)};
    }
    SearchLimits limits;
    limits.soft_nodes = nodes;
    limits.nodes = 4 * nodes;
    limits.lines = lines;
    return searcher_.search(situation.position, situation.earlier, limits, stop_, progress);
}

std::vector<SearchLine> Analyst::ask_guest(const Position& position, int lines, std::uint64_t nodes,
                                           const SearchProgress& progress) {
    if (!guest_ || guest_failure_ || stopped() || count_legal_moves(position) == 0) {
        return {};
    }
    // Some engines ignore a limit on nodes, so they also get about the time that those take.
    constexpr std::uint64_t nodes_a_millisecond = 300;
    const std::chrono::milliseconds time(
        std::clamp<std::uint64_t>(nodes / nodes_a_millisecond, 20, 5000));
    const std::string limits =
        "nodes " + std::to_string(nodes) + " movetime " + std::to_string(time.count());
    EngineResult<EngineAnswer> answer =
        guest_->think({position, {}, limits, time + GuestEngine::grace, lines}, stop_, progress);
    if (!answer) {
        guest_failure_ = answer.error();
        return {};
    }
    return std::move(answer->lines);
}

SearchLine Analyst::best_line(const PositionInGame& situation, std::uint64_t nodes) {
    const SearchResult result = best_lines(situation, 1, nodes);
    if (result.lines.empty()) {
        return {.score = situation.position.in_check() ? mated_in(0) : 0, .moves = {}};
    }
    SearchLine line = result.lines.front();
    // The search plays on from a position in which the game is already drawn.
    if (status_of(situation.position, situation.earlier) != Status::Ongoing) {
        line.score = 0;
    }
    return line;
}

void Analyst::lengthen(PositionInGame situation, SearchLine& line) {
    const std::size_t wanted = is_mate(line.score) ? longest_mate_plies : explainable_plies;
    for (std::size_t ply = 0; ply < wanted && !stopped(); ++ply) {
        if (ply == line.moves.size()) {
            const SearchLine rest = best_line(situation, lengthening_nodes);
            if (rest.moves.empty()) {
                return;
            }
            line.moves.insert(line.moves.end(), rest.moves.begin(), rest.moves.end());
        }
        situation = situation.after(line.moves[ply]);
    }
}

Score score_after_move(Score score) {
    const int one_ply_closer = score > 0 ? -1 : 1;
    return -score + (is_mate(score) ? one_ply_closer : 0);
}

SearchLine preceded_by(Move move, SearchLine line) {
    line.moves.insert(line.moves.begin(), move);
    line.score = -line.score;
    if (is_mate(line.score)) {
        line.score += line.score > 0 ? -1 : 1;
    }
    return line;
}

}  // namespace ferz
