#include "analysis/story.hpp"

#include <algorithm>
#include <map>

#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

using MoveIndex = std::optional<std::size_t>;

constexpr std::size_t most_key_moments = 5;
constexpr std::size_t fewest_key_moments = 3;
constexpr std::size_t opening_plies = 20;

// How much there is to learn from a fault.
double instructiveness(const Judgement& judgement) {
    constexpr std::array least_cost{0.0, inaccuracy_loss, inaccuracy_loss, mistake_loss,
                                    blunder_loss};
    const double cost =
        std::max(judgement.loss, least_cost[static_cast<std::size_t>(judgement.verdict)]);
    return cost * (0.25 + judgement.avoidable) * (judgement.causes.empty() ? 0.5 : 1);
}

std::vector<std::size_t> faults_by_lesson(const GameReview& review, Color side) {
    std::vector<std::size_t> faults;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        if (review.moves[index].mover() == side && review.moves[index].is_fault()) {
            faults.push_back(index);
        }
    }
    std::ranges::stable_sort(faults, std::greater{}, [&](std::size_t index) {
        return instructiveness(review.moves[index]);
    });
    return faults;
}

std::vector<std::size_t> key_moments_among(const GameReview& review,
                                           const std::vector<std::size_t>& faults) {
    std::vector<std::size_t> moments;
    for (const std::size_t index : faults) {
        const Judgement& fault = review.moves[index];
        // The same chance missed on the next move is the same lesson.
        const bool is_repeat = std::ranges::any_of(moments, [&](std::size_t known) {
            return std::max(known, index) - std::min(known, index) <= 4 &&
                   review.moves[known].best.moves.front() == fault.best.moves.front();
        });
        const std::size_t room =
            fault.verdict >= Verdict::Mistake ? most_key_moments : fewest_key_moments;
        if (!is_repeat && moments.size() < room) {
            moments.push_back(index);
        }
    }
    return moments;
}

std::optional<Weakness> weakness_among(const GameReview& review,
                                       const std::vector<std::size_t>& faults) {
    std::map<Theme, std::vector<std::size_t>> moves;
    std::map<Theme, double> costs;
    for (const std::size_t index : faults) {
        if (const Judgement& fault = review.moves[index]; !fault.causes.empty()) {
            moves[fault.causes.front().theme()].push_back(index);
            costs[fault.causes.front().theme()] += instructiveness(fault);
        }
    }
    if (costs.empty()) {
        return std::nullopt;
    }
    const Theme worst =
        std::ranges::max_element(costs, {}, &decltype(costs)::value_type::second)->first;
    std::ranges::sort(moves[worst]);
    return Weakness{worst, moves[worst]};
}

// The last mistake that gave away a game which was still open, by the side that ended worse.
// If neither did, the costliest of all.
MoveIndex turning_point_of(const GameReview& review) {
    constexpr Score clear_advantage = 200;
    const Score last = review.white_score_after(review.moves.size() - 1);
    const bool is_level = std::abs(last) < clear_advantage;
    MoveIndex costliest;
    MoveIndex decisive;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        if (move.verdict < Verdict::Mistake || move.loss < mistake_loss ||
            (!is_level && (last > 0) == (move.mover() == White))) {
            continue;
        }
        if (!costliest || move.loss > review.moves[*costliest].loss) {
            costliest = index;
        }
        if (!is_level && move.best.score > -clear_advantage &&
            move.played.score <= -clear_advantage) {
            decisive = index;
        }
    }
    return decisive ? decisive : costliest;
}

MoveIndex best_praised(const GameReview& review, Color side) {
    MoveIndex best;
    std::pair<int, Merit> best_rank{};
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        if (move.mover() != side || !move.praise) {
            continue;
        }
        // A find that decided the game outranks one in a game that was already won.
        const bool was_won = material_lead(move.position, side) >= decided_score;
        const std::pair<int, Merit> rank{was_won ? 1 : 0, move.praise->merit};
        if (!best || rank < best_rank) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

MoveTally tally_of(const GameReview& review, Color side) {
    MoveTally tally;
    for (const Judgement& move : review.moves) {
        if (move.mover() == side) {
            ++(move.book && !move.is_fault()
                   ? tally.book
                   : tally.verdicts[static_cast<std::size_t>(move.verdict)]);
            tally.praised += move.praise ? 1 : 0;
        }
    }
    return tally;
}

GameStory story_of(const GameReview& review, Color side) {
    GameStory story{side};
    if (review.moves.empty()) {
        return story;
    }
    const std::vector<std::size_t> faults = faults_by_lesson(review, side);
    if (review.moves.front().position.ply() == 0 &&
        count(review.moves.front().position.occupied()) == 32 &&
        review.moves.size() > opening_plies) {
        story.opening_end = opening_plies - 1;
    }
    story.turning_point = turning_point_of(review);
    story.well_done = best_praised(review, side);
    story.work_on = weakness_among(review, faults);
    story.key_moments = key_moments_among(review, faults);
    int run = 0;
    for (const Judgement& move : review.moves) {
        if (move.mover() == side) {
            run = move.is_fault() || std::abs(move.best.score) >= decided_score ? 0 : run + 1;
            story.sound_run = std::max(story.sound_run, run);
            story.unweighed_mistakes +=
                move.verdict >= Verdict::Mistake && move.loss < mistake_loss ? 1 : 0;
        }
    }
    return story;
}

}  // namespace ferz
