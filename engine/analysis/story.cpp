#include "analysis/story.hpp"

#include <algorithm>

#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

using MoveIndex = std::optional<std::size_t>;

constexpr std::size_t most_key_moments = 5;
constexpr std::size_t fewest_key_moments = 3;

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

// The faults that the story tells are among them, whatever else there is to learn.
std::vector<std::size_t> key_moments_among(const GameReview& review,
                                           std::vector<std::size_t> faults,
                                           std::span<const Episode> episodes) {
    const auto is_told = [&](std::size_t index) {
        return std::ranges::count(episodes, MoveIndex(index), &Episode::fault) > 0;
    };
    std::stable_partition(faults.begin(), faults.end(), is_told);
    std::vector<std::size_t> moments;
    for (const std::size_t index : faults) {
        const Judgement& fault = review.moves[index];
        // The same chance missed on the next move is the same lesson.
        const bool is_repeat =
            fault.repeats || std::ranges::any_of(moments, [&](std::size_t known) {
                return std::max(known, index) - std::min(known, index) <= 4 &&
                       review.moves[known].best.moves.front() == fault.best.moves.front();
            });
        const std::size_t room =
            fault.verdict >= Verdict::Mistake ? most_key_moments : fewest_key_moments;
        if (is_told(index) || (!is_repeat && moments.size() < room)) {
            moments.push_back(index);
        }
    }
    std::ranges::sort(moments);
    return moments;
}

int level_moves_of(const GameReview& review) {
    constexpr double widest_edge = 8;
    std::size_t plies = 0;
    while (plies < review.moves.size() &&
           std::abs(chances_after(review, plies, White) - 50) < widest_edge) {
        ++plies;
    }
    return static_cast<int>(plies / 2);
}

bool was_converted(const GameReview& review, std::span<const Episode> episodes) {
    constexpr std::size_t plies_of_technique = 8;
    if (episodes.empty() || !review.end || review.end->winner != ~episodes.back().loser) {
        return false;
    }
    const std::size_t from = episodes.back().index;
    for (std::size_t index = from; index < review.moves.size(); ++index) {
        if (chances_after(review, index, *review.end->winner) < clear_lead) {
            return false;
        }
    }
    return review.moves.size() - from > plies_of_technique;
}

bool was_never_in_danger(const GameReview& review, Color side) {
    constexpr std::size_t plies_of_a_whole_game = 30;
    constexpr double safe = 44;
    bool is_safe =
        review.moves.size() >= plies_of_a_whole_game && review.end && review.end->winner == side;
    for (std::size_t index = 0; is_safe && index < review.moves.size(); ++index) {
        is_safe = chances_after(review, index, side) >= safe;
    }
    return is_safe;
}

int remarkability(Merit merit) {
    constexpr std::array order{Merit::OnlyMove, Merit::ParriesThreat, Merit::Punishes,
                               Merit::Mate,     Merit::Tactic,        Merit::Sacrifice};
    return static_cast<int>(std::ranges::find(order, merit) - order.begin());
}

// A blow that was begun and then lost sight of is nothing to be proud of.
bool is_borne_out(const GameReview& review, std::size_t index) {
    const Judgement& move = review.moves[index];
    const Praise& praise = *move.praise;
    const int plies_left = static_cast<int>(review.moves.size() - index);
    if (praise.is_stroke() && is_mating(praise.tactic.motif)) {
        // How the game ended is told anyway, and to mate a bare king is no feat.
        return officers_of(move.position, ~move.mover()) != 0 && plies_left > 1 &&
               plies_left <= praise.tactic.length;
    }
    if (praise.merit == Merit::Punishes &&
        (index == 0 || review.moves[index - 1].verdict < Verdict::Mistake)) {
        return false;
    }
    // To take back a move later is only to finish a trade.
    if (praise.merit == Merit::Punishes && index >= 3 &&
        review.moves[index - 3].move().to() == move.move().to() &&
        review.moves[index - 3].position.is_capture(review.moves[index - 3].move())) {
        return false;
    }
    if (praise.merit == Merit::Tactic || praise.merit == Merit::Punishes) {
        const Line harvest = harvest_of(std::span(review.moves).subspan(index));
        return harvest.gain_before(harvest.size()) >= piece_loss ||
               (praise.merit == Merit::Tactic && plies_left <= praise.tactic.length && review.end &&
                review.end->winner == move.mover());
    }
    // A story cannot say in a few words why a move was the only one, and anyone saves a piece.
    if (praise.merit != Merit::Sacrifice && !is_mating(praise.tactic.motif)) {
        return false;
    }
    constexpr double still_playable = 40;
    const std::size_t later = std::min(index + 4, review.moves.size() - 1);
    return chances_after(review, later, move.mover()) >= still_playable;
}

MoveIndex best_praised(const GameReview& review, Color side, std::span<const Episode> episodes) {
    MoveIndex best;
    int best_rank = 0;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        if (move.mover() != side || !move.praise || !is_borne_out(review, index)) {
            continue;
        }
        // A find that decided the game outranks one in a game that was already decided.
        const bool was_open = std::abs(material_lead(move.position, side)) < decided_score;
        const bool made_episode = std::ranges::any_of(episodes, [&](const Episode& episode) {
            return episode.misdeed && episode.index + 1 == index;
        });
        const int rank =
            remarkability(move.praise->merit) + (was_open ? 3 : -2) + (made_episode ? 6 : 0);
        if (rank > best_rank) {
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
    story.level_moves = level_moves_of(review);
    story.episodes = episodes_of(review, side);
    story.was_converted = was_converted(review, story.episodes);
    story.well_done = best_praised(review, side, story.episodes);
    story.work_on = weakness_of(review, side, story.episodes);
    story.was_never_in_danger = !story.work_on && was_never_in_danger(review, side);
    story.taken_back =
        static_cast<int>(std::ranges::count_if(review.taken_back, [&](const Judgement& move) {
            return move.mover() == side && move.verdict >= Verdict::Mistake;
        }));
    story.key_moments = key_moments_among(review, faults, story.episodes);
    story.unweighed_mistakes = static_cast<int>(std::ranges::count_if(faults, [&](std::size_t at) {
        return review.moves[at].verdict >= Verdict::Mistake && review.moves[at].loss < mistake_loss;
    }));
    return story;
}

}  // namespace ferz
