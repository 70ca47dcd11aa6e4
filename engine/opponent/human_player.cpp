#include "opponent/human_player.hpp"

#include <algorithm>
#include <cmath>

#include "eval/lichess_curve.hpp"
#include "opponent/calculation.hpp"
#include "opponent/circumstances.hpp"
#include "opponent/leaning.hpp"
#include "opponent/oversight.hpp"
#include "opponent/train_of_thought.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_ideas = 8;
/// An idea with this much less pull than the first does not come to mind.
constexpr double widest_gap = 4.2;

/// How an idea draws the player before it is calculated. Both parts are logarithms of weights.
struct Urge {
    Idea idea;
    double pull = 0;
    double leaning = 0;

    double strength() const { return pull + leaning; }
};

/// Without variety the seed plays no part, so a beginner's oversights depend on the position alone.
Dice dice_for(const OpponentRequest& request) {
    const Position& position = request.game.position();
    return {request.variety ? request.seed : 0, position.key() + position.ply()};
}

Temperament temperament_in(const OpponentRequest& request) {
    return request.character ? request.character->temperament : Temperament::Even;
}

/// With this noise added to each, the largest of several logarithms of weights is a fair draw by
/// those weights (Gumbel). So the lot is cast first, and only moves that it favours are calculated.
double whim(Dice dice) {
    return -std::log(-std::log(std::max(dice.fraction(), 1e-12)));
}

/// The strongest first.
std::vector<Urge> urges_from(const std::vector<Idea>& ideas, const OpponentRequest& request,
                             const Style& style, std::optional<std::uint64_t> lot) {
    constexpr double least_chance = 1e-6;
    std::vector<Urge> urges;
    urges.reserve(ideas.size());
    for (const Idea& idea : ideas) {
        urges.push_back(
            {idea,
             style.habit * std::log(std::max(idea.chance, least_chance)) +
                 (lot ? whim({*lot, idea.move.bits()}) : 0),
             leaning_toward(temperament_in(request), request.game.position(), idea.move)});
    }
    std::ranges::stable_sort(urges, std::ranges::greater(), &Urge::strength);
    return urges;
}

const Urge& urge_for(Move move, const std::vector<Urge>& urges) {
    return *std::ranges::find(urges, move, [](const Urge& urge) { return urge.idea.move; });
}

Exertion effort_for(const OpponentRequest& request, const Style& style, Dice& dice,
                    const std::stop_token& stop) {
    constexpr int moves_to_provide_for = 40;
    std::optional<std::chrono::milliseconds> time = request.move_time;
    if (const std::optional<SearchClock>& clock = request.clock) {
        const auto share = std::min(clock->remaining / moves_to_provide_for + clock->increment / 2,
                                    clock->remaining / 2) -
                           clock->overhead;
        time = std::min(time.value_or(share), share);
    }
    return {
        .depth = static_cast<int>(style.depth + dice.fraction()),
        .nodes = static_cast<std::uint64_t>(style.nodes),
        .deadline = time ? std::optional(std::chrono::steady_clock::now() + *time) : std::nullopt,
        .stop = stop};
}

/// A score in which a quicker mate counts for plainly more.
double worth_of(Score score) {
    constexpr double any_mate = 5000;
    constexpr double mate_at_once = 6000;
    return is_mate(score)
               ? std::copysign(any_mate + mate_at_once / (1 + std::abs(moves_to_mate(score))),
                               score)
               : score;
}

/// Winning chances out of 100, with a slope left at both ends, so that a won or lost game is
/// still played with purpose.
double outlook_of(Score score) {
    return lichess_curve(worth_of(score)) + worth_of(score) / 300;
}

/// Whoever has noticed that a piece can be won for nothing does not pass it by. The network alone
/// often would, for rated games seldom show it the gifts that a learner makes.
double plainness_of(const Idea& best, const Position& position) {
    const bool wins_a_piece = position.is_capture(best.move) &&
                              exchange_at_least(position, best.move, exchange_values[Knight]);
    return wins_a_piece ? 1 + 3 * best.chance : 1;
}

double appeal_of(const Candidate& candidate, const Urge& urge, Score best_score,
                 const Style& style) {
    // A character indulges its taste at the price of a pawn, but not of a piece.
    constexpr double misgiving_that_sobers = 2.5;
    constexpr double most_pawns = 4;
    const double indulgence =
        std::max(1 - std::pow(candidate.misgiving / misgiving_that_sobers, 2), 0.0);
    const double pawns_lost = (worth_of(best_score) - worth_of(candidate.score)) / 100;
    return urge.pull + std::min(urge.leaning, urge.leaning * indulgence) -
           style.care * candidate.misgiving - style.resolve * std::min(pawns_lost, most_pawns);
}

}  // namespace

class HumanPlayer::Mind {
public:
    std::vector<Idea> ideas_for(const OpponentRequest& request, const Style& style, Dice& dice) {
        const auto look = [&](const GameSoFar& seen) {
            return thoughts_.ideas(seen, request.rating, speed_in(request));
        };
        if (request.only_moves.empty()) {
            return with_oversights(request.game, style.blindness, dice, look);
        }
        std::vector<Idea> ideas = look(request.game);
        std::erase_if(ideas, [&](const Idea& idea) {
            return std::ranges::count(request.only_moves, idea.move) == 0;
        });
        return ideas;
    }

    /// Calculates the urges within `gap` of the first. The strongest move joins them, but keeps
    /// the small pull that its looks earn.
    Deliberation calculate(const GameSoFar& game, const std::vector<Urge>& urges, double gap,
                           const Exertion& effort) {
        if (urges.empty()) {
            return {};
        }
        std::vector<Move> moves;
        std::size_t in_mind = 0;
        for (const Urge& urge : urges) {
            moves.push_back(urge.idea.move);
            in_mind += urge.strength() >= urges.front().strength() - gap ? 1 : 0;
        }
        const Findings findings =
            calculation_.weigh(game, moves, std::min(in_mind, most_ideas), effort);
        const ScoredMove& best = findings.moves.front();
        const double plainness = plainness_of(urge_for(best.move, urges).idea, game.position());
        Deliberation deliberation{.depth = findings.depth, .nodes = findings.nodes};
        for (const auto& [move, score] : findings.moves) {
            const double loss = outlook_of(best.score) - outlook_of(score);
            deliberation.candidates.push_back(
                {urge_for(move, urges).idea, score, plainness * std::log1p(loss / 3)});
        }
        return deliberation;
    }

private:
    TrainOfThought thoughts_;
    Calculation calculation_;
};

HumanPlayer::HumanPlayer() : mind_(std::make_unique<Mind>()) {}
HumanPlayer::HumanPlayer(HumanPlayer&&) noexcept = default;
HumanPlayer& HumanPlayer::operator=(HumanPlayer&&) noexcept = default;
HumanPlayer::~HumanPlayer() = default;

Deliberation HumanPlayer::deliberate(const OpponentRequest& request, const Style& style,
                                     const std::stop_token& stop) {
    Dice dice = dice_for(request);
    const Exertion effort = effort_for(request, style, dice, stop);
    const std::vector<Idea> ideas = mind_->ideas_for(request, style, dice);
    return mind_->calculate(request.game, urges_from(ideas, request, style, std::nullopt),
                            widest_gap, effort);
}

MoveChoice HumanPlayer::choose(const OpponentRequest& request, const Style& style,
                               const std::stop_token& stop) {
    const Style now = in_the_circumstances(balanced_for(temperament_in(request), style), request);
    Dice dice = dice_for(request);
    const auto lot = request.variety ? std::optional(dice.next()) : std::nullopt;
    const Exertion effort = effort_for(request, now, dice, stop);
    const std::vector<Idea> ideas = mind_->ideas_for(request, now, dice);
    const std::vector<Urge> urges = urges_from(ideas, request, now, lot);
    if (urges.empty()) {
        return {};
    }
    // What lies further behind than calculation could make up need not be calculated.
    const double gap = 4 * (now.care + now.resolve) + std::max(urges.front().leaning, 0.0);
    const Deliberation deliberation =
        mind_->calculate(request.game, urges, std::min(gap, widest_gap), effort);
    const Score best_score = deliberation.candidates.front().score;
    const Candidate chosen =
        std::ranges::max(deliberation.candidates, {}, [&](const Candidate& candidate) {
            return appeal_of(candidate, urge_for(candidate.idea.move, urges), best_score, now);
        });
    return {.move = chosen.idea.move,
            .score = chosen.score,
            .best_score = best_score,
            .depth = deliberation.depth,
            .nodes = deliberation.nodes,
            .doubt = ideas.size() == 1 ? 0 : 1 - ideas.front().chance};
}

}  // namespace ferz
