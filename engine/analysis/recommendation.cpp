#include "analysis/recommendation.hpp"

#include <algorithm>

#include "analysis/verdicts.hpp"
#include "opponent/levels.hpp"
#include "rules/move_generation.hpp"

namespace ferz {

namespace {

// A search is slow to believe in a sacrifice, so those that come with check get one of their own.
SearchLine tested_line(Analyst& analyst, const PositionInGame& situation, Move move,
                       Effort effort) {
    SearchLine line = line_after(analyst, situation, move, effort);
    const PositionInGame next = situation.after(move);
    for (const Move blow : noisy_moves(next.position)) {
        const auto line_by = [&](Effort blow_effort) {
            return preceded_by(move, line_after(analyst, next, blow, blow_effort));
        };
        if (line.moves.size() > 1 && blow != line.moves[1] &&
            next.position.after(blow).in_check() &&
            chances_between(line.score, line_by(Effort::Glance).score) >= inaccuracy_loss) {
            SearchLine struck = line_by(effort);
            if (struck.score < line.score) {
                line = std::move(struck);
            }
        }
    }
    return line;
}

}  // namespace

Instincts::Instincts(const Decision& decision)
    : ideas_(first_ideas(built_in_policy(), decision.recent(), clamp_rating(decision.rating()))) {}

double Instincts::share_of(Move move) const {
    const auto idea = std::ranges::find(ideas_, move, &Idea::move);
    return idea != ideas_.end() ? idea->chance : 0;
}

SearchLine tested_best(Analyst& analyst, const PositionInGame& situation,
                       const Assessment& assessment, Move played, Effort effort) {
    const std::vector<Move>& moves = assessment.line().moves;
    if (moves.empty() || moves.front() == played) {
        return assessment.line();
    }
    const Move first = moves.front();
    SearchLine tested = tested_line(analyst, situation, first, effort);
    // In a lost game the chances cannot show that the move walks into mate.
    const auto is_mated = [&](const SearchLine& line) {
        return line.score <= -lowest_mate_score && assessment.line().score > -lowest_mate_score;
    };
    if (chances_between(assessment.line().score, tested.score) < inaccuracy_loss &&
        !is_mated(tested)) {
        return tested;
    }
    constexpr int tries_against_mate = 6;
    const int tries = is_mated(tested) ? tries_against_mate : 2;
    for (const SearchLine& line : analyst.best_lines(situation, tries, nodes_for(effort)).lines) {
        if (line.moves.front() != first) {
            SearchLine other = tested_line(analyst, situation, line.moves.front(), effort);
            if (other.score > tested.score) {
                tested = std::move(other);
            }
            if (!is_mated(tested)) {
                break;
            }
        }
    }
    return tested;
}

SearchLine material_kept(Analyst& analyst, const Decision& decision, const SearchLine& best,
                         const SearchLine& rival) {
    const Position& position = decision.position();
    if (best.moves.empty() || std::abs(best.score) < decided_score || best.score >= mate_in(9)) {
        return best;
    }
    const int dropped = material_dropped(position, rival.moves.front());
    const auto keeps = [&](Move move) {
        return material_dropped(position, move) <= dropped - piece_loss;
    };
    if (dropped < piece_loss || keeps(best.moves.front())) {
        return best;
    }
    int tries = 2;
    const Instincts instincts(decision);
    for (const Idea& idea : instincts.ideas()) {
        if (keeps(idea.move) && tries-- > 0) {
            SearchLine line = line_after(analyst, decision.situation(), idea.move, Effort::Study);
            const bool walks_into_mate =
                line.score <= -lowest_mate_score && line.score < best.score;
            if (line.score >= rival.score && !walks_into_mate &&
                chances_between(best.score, line.score) < 1) {
                return line;
            }
        }
    }
    return best;
}

std::optional<SearchLine> natural_equal(Analyst& analyst, const Decision& decision,
                                        const Instincts& instincts, const SearchLine& best,
                                        Move played) {
    constexpr double least_share = 0.08;
    constexpr double equal_within = 1.5;
    const double wanted = std::max(least_share, 2 * instincts.share_of(best.moves.front()));
    const auto is_equal = [&](const SearchLine& line, double points) {
        return chances_between(best.score, line.score) < points &&
               best.score - line.score < worth(Pawn) && !is_mate(best.score);
    };
    for (const Idea& idea : instincts.ideas()) {
        if (idea.chance < wanted) {
            break;
        }
        const auto line_by = [&](Effort effort) {
            return line_after(analyst, decision.situation(), idea.move, effort);
        };
        if (idea.move != played && is_equal(line_by(Effort::Glance), 2 * equal_within)) {
            SearchLine line = line_by(Effort::Study);
            return is_equal(line, equal_within) ? std::optional(std::move(line)) : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace ferz
