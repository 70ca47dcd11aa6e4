#include "analysis/story.hpp"

#include <algorithm>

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

// The fault that did most to put the side that ended worse behind for good. In a game that ended
// level, the costliest mistake of all.
MoveIndex turning_point_of(const GameReview& review) {
    constexpr Score clear_advantage = 200;
    constexpr std::size_t plies_of_decline = 12;
    const Score last = review.white_score_after(review.moves.size() - 1);
    const bool is_level = std::abs(last) < clear_advantage;
    const Color loser = last > 0 ? Black : White;
    std::size_t end = review.moves.size();
    for (; !is_level && end > 1; --end) {
        const Judgement& move = review.moves[end - 1];
        if (move.mover() == loser && move.best.score > -clear_advantage) {
            break;
        }
    }
    MoveIndex costliest;
    for (std::size_t index = end; index-- > 0 && (is_level || end - index <= plies_of_decline);) {
        const Judgement& move = review.moves[index];
        if (!move.is_fault() || move.loss < (is_level ? mistake_loss : inaccuracy_loss) ||
            (!is_level && move.mover() != loser)) {
            continue;
        }
        if (!is_level && index + 1 == end && move.loss >= mistake_loss) {
            return index;
        }
        if (!costliest || move.loss > review.moves[*costliest].loss) {
            costliest = index;
        }
    }
    return costliest;
}

// The side that erred at the turning point may have been winning till then, by an earlier gift.
MoveIndex earlier_turn_of(const GameReview& review, std::size_t turning_point) {
    constexpr Score winning = 250;
    const Judgement& turn = review.moves[turning_point];
    MoveIndex found;
    for (std::size_t index = 0; index < turning_point; ++index) {
        const Judgement& move = review.moves[index];
        // An advantage that went in between is not the one that was thrown away.
        if ((move.mover() == turn.mover() ? 1 : -1) * move.played.score < winning / 2) {
            found.reset();
        }
        if (index + 1 < turning_point && move.mover() != turn.mover() &&
            move.loss >= blunder_loss && move.played.score <= -winning &&
            (!found || move.loss > review.moves[*found].loss)) {
            found = index;
        }
    }
    return found;
}

int remarkability(Merit merit) {
    constexpr std::array order{Merit::ParriesThreat, Merit::Punishes, Merit::OnlyMove,
                               Merit::Mate,          Merit::Tactic,   Merit::Sacrifice};
    return static_cast<int>(std::ranges::find(order, merit) - order.begin());
}

MoveIndex best_praised(const GameReview& review, Color side) {
    MoveIndex best;
    std::pair<bool, int> best_rank{};
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        // A mate that was begun and then lost sight of is nothing to be proud of.
        const bool went_nowhere =
            move.praise && is_mating(move.praise->tactic.motif) && move.praise->is_stroke() &&
            std::ssize(review.moves) - static_cast<int>(index) > move.praise->tactic.length;
        if (move.mover() != side || !move.praise || went_nowhere) {
            continue;
        }
        // A find that decided the game outranks one in a game that was already decided.
        const bool was_open = std::abs(material_lead(move.position, side)) < decided_score;
        const std::pair rank{was_open, remarkability(move.praise->merit)};
        if (!best || rank > best_rank) {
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
    story.work_on = weakness_of(review, side, story.turning_point);
    story.taken_back =
        static_cast<int>(std::ranges::count_if(review.taken_back, [&](const Judgement& move) {
            return move.mover() == side && move.verdict >= Verdict::Mistake;
        }));
    if (story.turning_point) {
        story.earlier_turn = earlier_turn_of(review, *story.turning_point);
    }
    story.key_moments = key_moments_among(review, faults);
    int run = 0;
    Score peak = 0;
    for (const Judgement& move : review.moves) {
        if (move.mover() == side) {
            // Small slips add up, so a run ends too where the position has grown worse.
            peak = run == 0 ? move.best.score : std::max(peak, move.best.score);
            const bool has_slid = chances_between(peak, move.played.score) >= inaccuracy_loss;
            run = move.is_fault() || has_slid || std::abs(move.best.score) >= decided_score
                      ? 0
                      : run + 1;
            story.sound_run = std::max(story.sound_run, run);
            story.unweighed_mistakes +=
                move.verdict >= Verdict::Mistake && move.loss < mistake_loss ? 1 : 0;
        }
    }
    return story;
}

}  // namespace ferz
