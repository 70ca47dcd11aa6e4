#include "coach/move_prospects.hpp"

#include <algorithm>

#include "analysis/openings.hpp"
#include "opponent/intuition.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_likely_moves = 6;
constexpr double rarest_listed_chance = 0.02;
/// For each move, so that all are judged in about half a second.
constexpr std::uint64_t prospect_nodes = 60'000;

PositionInGame situation_in(const GameSoFar& game) {
    return {game.position(),
            {game.earlier().begin(), game.earlier().end()},
            game.start(),
            game.moves()};
}

Score score_of_move(Analyst& analyst, const PositionInGame& situation, Move move) {
    const PositionInGame after = situation.after(move);
    const Status status = status_of(after.position, after.earlier);
    if (status != Status::Ongoing) {
        return status == Status::Checkmate ? mate_in(1) : 0;
    }
    const SearchResult answer = analyst.best_lines(after, 1, prospect_nodes);
    return answer.lines.empty() ? 0 : preceded_by(move, answer.lines.front()).score;
}

}  // namespace

std::vector<MoveProspect> likely_moves(const GameSoFar& game, int rating,
                                       std::span<const Move> also) {
    std::vector<MoveProspect> prospects;
    for (const Idea& idea : first_ideas(built_in_policy(), game, rating)) {
        const bool is_likely =
            prospects.size() < most_likely_moves && idea.chance >= rarest_listed_chance;
        if (is_likely || std::ranges::find(also, idea.move) != also.end()) {
            prospects.push_back({idea.move, idea.chance});
        }
    }
    return prospects;
}

std::vector<MoveProspect> judged_moves(Analyst& analyst, const GameSoFar& game, int rating,
                                       std::span<const Move> also) {
    const PositionInGame situation = situation_in(game);
    std::vector<Move> wanted(also.begin(), also.end());
    wanted.push_back(analyst.best_lines(situation, 1, 2 * prospect_nodes).best_move());
    std::vector<MoveProspect> prospects = likely_moves(game, rating, wanted);
    // All by the same search, so that their scores can be compared.
    double best_chances = 0;
    for (MoveProspect& prospect : prospects) {
        prospect.score = score_of_move(analyst, situation, prospect.move);
        best_chances = std::max(best_chances, winning_chances(*prospect.score));
    }
    for (MoveProspect& prospect : prospects) {
        const double loss = best_chances - winning_chances(*prospect.score);
        const std::optional<BookMove> book = book_move(situation.position, prospect.move);
        const Verdict verdict = book && book->is_sound ? Verdict::Good : verdict_for(loss);
        prospect.verdict = loss <= 0 ? Verdict::Best : verdict;
    }
    return prospects;
}

}  // namespace ferz
