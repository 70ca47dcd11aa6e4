#include "analysis/analyst.hpp"

#include <algorithm>

#include "external/guest_engine.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr std::uint64_t glance_nodes = 8'000;
constexpr std::uint64_t study_nodes = 60'000;
constexpr std::uint64_t lengthening_nodes = 2'000;
constexpr std::size_t explainable_plies = 10;
constexpr std::size_t longest_mate_plies = 31;
/// More than any repetition spans, and few enough for the engines that read lines of 4 KB at most.
constexpr std::size_t most_plies_told = 400;

/// A caller may have set `position` by hand, and the moves then lead elsewhere.
bool moves_lead_to_position(const PositionInGame& situation) {
    if (!situation.start) {
        return false;
    }
    Position reached = *situation.start;
    for (const Move move : situation.moves) {
        reached.play(move);
    }
    return reached == situation.position;
}

}  // namespace

PositionInGame PositionInGame::at(const GameTree& tree, NodeId node) {
    std::vector<Move> recent;
    NodeId first = node;
    for (; first != GameTree::root && recent.size() < most_plies_told; first = tree.parent(first)) {
        recent.push_back(tree.move(first));
    }
    std::ranges::reverse(recent);
    return {tree.position(node), tree.keys_before(node), tree.position(first), std::move(recent)};
}

PositionInGame PositionInGame::after(Move move) const {
    PositionInGame next{position.after(move), earlier, start.value_or(position), moves};
    next.moves.push_back(move);
    if (move.is_null()) {
        next.earlier.clear();
    } else {
        next.earlier.push_back(position.key());
    }
    return next;
}

std::shared_ptr<GuestEngine> guest_analyst(Executor& executor, const std::string& path) {
    return path.empty() ? nullptr
                        : std::make_shared<GuestEngine>(executor, path,
                                                        GuestEngine::Options{{"OwnBook", "false"}});
}

Analyst::Analyst(Searcher& searcher, std::stop_token stop, std::shared_ptr<GuestEngine> guest)
    : searcher_(searcher), stop_(std::move(stop)), guest_(std::move(guest)) {}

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
    if (auto found = ask_guest(situation, lines, nodes, progress); !found.empty()) {
        return {.lines = std::move(found)};
    }
    SearchLimits limits;
    limits.soft_nodes = nodes;
    limits.nodes = 4 * nodes;
    limits.lines = lines;
    return searcher_.search(situation.position, situation.earlier, limits, stop_, progress);
}

std::vector<SearchLine> Analyst::ask_guest(const PositionInGame& situation, int lines,
                                           std::uint64_t nodes, const SearchProgress& progress) {
    if (!guest_ || guest_failure_ || stopped() || count_legal_moves(situation.position) == 0) {
        return {};
    }
    // Some engines ignore a limit on nodes, so they also get about the time that those take.
    constexpr std::uint64_t nodes_a_millisecond = 300;
    const std::chrono::milliseconds time(
        std::clamp<std::uint64_t>(nodes / nodes_a_millisecond, 20, 5000));
    const std::string limits =
        "nodes " + std::to_string(nodes) + " movetime " + std::to_string(time.count());
    EngineQuestion question{situation.position, {}, limits, time + GuestEngine::grace, lines};
    if (moves_lead_to_position(situation)) {
        question.start = situation.start.value_or(situation.position);
        question.moves = situation.moves;
    }
    EngineResult<EngineAnswer> answer = guest_->think(question, stop_, progress);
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
