#include "opponent/human_player.hpp"

#include <algorithm>
#include <cmath>

#include "eval/evaluator.hpp"
#include "eval/lichess_curve.hpp"
#include "opponent/survey.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_ideas = 8;
/// An idea this much less likely than the first does not come to mind.
constexpr double faintest_idea = 0.015;

enum class Occasion : std::uint64_t { Looking = 1, Deciding = 2 };

/// Without variety the seed plays no part, so a beginner's oversights depend on the position alone.
Dice dice_for(const OpponentRequest& request, Occasion occasion) {
    const Position& position = request.game.position();
    const auto turn =
        static_cast<std::uint64_t>(position.ply()) << 8 | static_cast<std::uint64_t>(occasion);
    return {request.variety ? request.seed : 0, position.key() + turn};
}

/// A player who is well ahead and getting nowhere sits up and works the win out, the sooner the
/// stronger. This is what finishes won endings, which the network alone would drift in.
Style with_resolve(Style style, const OpponentRequest& request) {
    constexpr int winning_lead = 400;
    const Position& position = request.game.position();
    if (material_lead(position) >= winning_lead) {
        const double skill = std::max(request.rating - 300, 0) / 1400.0;
        const double resolve = std::min(skill * position.halfmove_clock() / 6, 6.0);
        style.depth += 1.5 * resolve;
        style.care += resolve * resolve / 2;
    }
    return style;
}

/// Winning chances out of 100, with a slope left at both ends, so that a won or lost game is
/// still played with purpose and a quicker mate counts for more.
double outlook_of(Score score) {
    constexpr double highest_plain_score = 2500;
    double centipawns = std::clamp<double>(score, -highest_plain_score, highest_plain_score);
    if (is_mate(score)) {
        centipawns += std::copysign(4000.0 / (1 + std::abs(moves_to_mate(score))), score);
    }
    return lichess_curve(centipawns) + centipawns / 200;
}

SearchLimits limits_for(const OpponentRequest& request, const Style& style, Dice& dice) {
    SearchLimits limits;
    limits.depth = static_cast<int>(style.depth + dice.fraction());
    // A turn has two searches, so each gets half of the time.
    if (request.move_time) {
        limits.move_time = *request.move_time / 2;
    }
    if (request.clock) {
        limits.clock = request.clock;
        limits.clock->remaining /= 2;
        limits.clock->increment /= 2;
    }
    return limits;
}

std::vector<Idea> ideas_for(const OpponentRequest& request, const Style& style, Dice& dice) {
    if (request.only_moves.empty()) {
        return ideas_with_oversights(built_in_policy(), request.game, request.rating,
                                     style.blindness, dice);
    }
    std::vector<Idea> ideas = first_ideas(built_in_policy(), request.game, request.rating);
    std::erase_if(ideas, [&](const Idea& idea) {
        return std::ranges::count(request.only_moves, idea.move) == 0;
    });
    return ideas;
}

std::vector<Move> moves_that_come_to_mind(const std::vector<Idea>& ideas, const Style& style) {
    std::vector<Move> moves;
    for (const Idea& idea : ideas) {
        if (moves.size() < most_ideas &&
            std::pow(idea.chance / ideas.front().chance, style.habit) >= faintest_idea) {
            moves.push_back(idea.move);
        }
    }
    return moves;
}

/// Whoever has noticed that a piece can be won for nothing does not pass it by. The network alone
/// often would, for rated games seldom show it the gifts that a learner makes.
double plainness_of(const Idea& best, const Position& position) {
    const bool wins_a_piece = position.is_capture(best.move) &&
                              exchange_at_least(position, best.move, exchange_values[Knight]);
    return wins_a_piece ? 1 + 3 * best.chance : 1;
}

std::vector<Candidate> candidates_from(const SearchResult& result, const std::vector<Idea>& ideas,
                                       const Position& position) {
    const auto idea_of = [&](const SearchLine& line) {
        return *std::find_if(ideas.begin(), ideas.end(),
                             [&](const Idea& idea) { return idea.move == line.moves.front(); });
    };
    const SearchLine& best = result.lines.front();
    const double plainness = plainness_of(idea_of(best), position);
    std::vector<Candidate> candidates;
    candidates.reserve(result.lines.size());
    for (const SearchLine& line : result.lines) {
        const double loss = std::max(0.0, outlook_of(best.score) - outlook_of(line.score));
        candidates.push_back({idea_of(line), line.score, plainness * std::log1p(loss / 3)});
    }
    return candidates;
}

std::vector<float> chances_of(const std::vector<Candidate>& candidates, const Style& style) {
    constexpr double least_chance = 1e-6;
    std::vector<float> chances;
    chances.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        chances.push_back(static_cast<float>(
            style.habit * std::log(std::max(candidate.idea.chance, least_chance)) -
            style.care * candidate.misgiving));
    }
    softmax(chances);
    return chances;
}

std::size_t draw_lot(const std::vector<float>& chances, Dice dice) {
    double left = dice.fraction();
    std::size_t index = 0;
    while (index + 1 < chances.size() && left >= chances[index]) {
        left -= chances[index++];
    }
    return index;
}

}  // namespace

// Without the evaluation's network, so that a better one cannot change what a rating means.
HumanPlayer::HumanPlayer() : searcher_(1, Evaluation{.network = nullptr}) {}

Deliberation HumanPlayer::deliberate(const OpponentRequest& request, const Style& style,
                                     const std::stop_token& stop) {
    const GameSoFar& game = request.game;
    Dice dice = dice_for(request, Occasion::Looking);
    const std::vector<Idea> ideas = ideas_for(request, style, dice);
    if (ideas.empty()) {
        return {};
    }
    searcher_.clear();  // What was searched before must not change a seeded game.

    // The strongest move joins the natural ones, but keeps the small chance that its looks earn.
    SearchLimits limits = limits_for(request, style, dice);
    limits.nodes = static_cast<std::uint64_t>(style.nodes / 4);
    for (const Idea& idea : ideas) {
        limits.only_moves.push_back(idea.move);
    }
    const SearchResult strongest = searcher_.search(game.position(), game.earlier(), limits, stop);
    limits.only_moves = moves_that_come_to_mind(ideas, style);
    if (std::count(limits.only_moves.begin(), limits.only_moves.end(), strongest.best_move()) ==
        0) {
        limits.only_moves.push_back(strongest.best_move());
    }
    limits.lines = static_cast<int>(limits.only_moves.size());
    limits.nodes = 3 * *limits.nodes;
    const SearchResult result = searcher_.search(game.position(), game.earlier(), limits, stop);

    return {candidates_from(result, ideas, game.position()), result.depth,
            strongest.nodes + result.nodes};
}

MoveChoice HumanPlayer::choose(const OpponentRequest& request, const Style& style,
                               const std::stop_token& stop) {
    const Style resolved = with_resolve(style, request);
    const Deliberation deliberation = deliberate(request, resolved, stop);
    const std::vector<Candidate>& candidates = deliberation.candidates;
    if (candidates.empty()) {
        return {};
    }
    const std::vector<float> chances = chances_of(candidates, resolved);
    const auto likeliest = static_cast<std::size_t>(
        std::max_element(chances.begin(), chances.end()) - chances.begin());
    const Candidate& chosen =
        candidates[request.variety ? draw_lot(chances, dice_for(request, Occasion::Deciding))
                                   : likeliest];
    return {.move = chosen.idea.move,
            .score = chosen.score,
            .best_score = candidates.front().score,
            .depth = deliberation.depth,
            .nodes = deliberation.nodes,
            .doubt = 1 - chances[likeliest]};
}

}  // namespace ferz
