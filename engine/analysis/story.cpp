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

// The faults that the story tells are among them, whatever else there is to learn.
std::vector<std::size_t> key_moments_among(const GameReview& review,
                                           std::vector<std::size_t> faults,
                                           std::span<const Episode> episodes) {
    const auto is_told = [&](std::size_t index) {
        return std::ranges::any_of(episodes, [&](const Episode& episode) {
            return episode.is_sudden && episode.fault == index;
        });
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

// The moves of the game from `first` on, for as long as they can be put down to the move before.
std::vector<Move> moves_that_followed(const GameReview& review, std::size_t first) {
    constexpr std::size_t most_plies = 5;
    std::vector<Move> moves;
    for (std::size_t index = first; index < std::min(review.moves.size(), first + most_plies);
         ++index) {
        if ((index - first) % 2 == 1 && review.moves[index].verdict >= Verdict::Mistake) {
            break;
        }
        moves.push_back(review.moves[index].move());
    }
    return moves;
}

// The first piece that is won ends it: what is given or taken later is another matter.
Line cut_at_gain(const Line& line) {
    int richest = 0;
    int won = 0;
    for (int plies = 1; plies <= line.size() && won < piece_loss; ++plies) {
        if (line.gain_before(plies) > won && line.plies_to_win(plies, plies) == plies) {
            won = line.gain_before(plies);
            richest = plies;
        }
    }
    return line.first(richest);
}

bool was_converted(const GameReview& review, std::span<const Episode> episodes) {
    constexpr std::size_t plies_of_technique = 8;
    if (episodes.empty() || !review.end || review.end->winner != ~episodes.back().loser) {
        return false;
    }
    const std::size_t from = episodes.back().index();
    for (std::size_t index = from; index < review.moves.size(); ++index) {
        if (chances_after(review, index, *review.end->winner) < clear_lead) {
            return false;
        }
    }
    return review.moves.size() - from > plies_of_technique;
}

int remarkability(Merit merit) {
    constexpr std::array order{Merit::ParriesThreat, Merit::Punishes, Merit::OnlyMove,
                               Merit::Mate,          Merit::Tactic,   Merit::Sacrifice};
    return static_cast<int>(std::ranges::find(order, merit) - order.begin());
}

// A blow that was begun and then lost sight of is nothing to be proud of.
bool is_borne_out(const GameReview& review, std::size_t index) {
    const Judgement& move = review.moves[index];
    const Praise& praise = *move.praise;
    const int plies_left = static_cast<int>(review.moves.size() - index);
    if (praise.is_stroke() && is_mating(praise.tactic.motif)) {
        // How the game ended is told anyway.
        return plies_left > 1 && plies_left <= praise.tactic.length;
    }
    if (praise.merit == Merit::Punishes &&
        (index == 0 || review.moves[index - 1].verdict < Verdict::Mistake)) {
        return false;
    }
    if (praise.merit == Merit::Tactic || praise.merit == Merit::Punishes) {
        const Line harvest = harvest_of(review, index);
        return harvest.gain_before(harvest.size()) >= piece_loss ||
               (praise.merit == Merit::Tactic && plies_left <= praise.tactic.length && review.end &&
                review.end->winner == move.mover());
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
            return episode.is_sudden && episode.index() + 1 == index;
        });
        const int rank =
            remarkability(move.praise->merit) + (was_open ? 3 : -2) + (made_episode ? 4 : 0);
        if (rank > best_rank) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

Line punishment_of(const GameReview& review, std::size_t index) {
    const Judgement& move = review.moves[index];
    return cut_at_gain(
        Line::answering(move.position, move.move(), moves_that_followed(review, index + 1)));
}

Line harvest_of(const GameReview& review, std::size_t index) {
    return cut_at_gain(Line(review.moves[index].position, moves_that_followed(review, index)));
}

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
    story.episodes = episodes_of(review, side);
    story.was_converted = was_converted(review, story.episodes);
    story.well_done = best_praised(review, side, story.episodes);
    story.work_on = weakness_of(review, side, story.episodes);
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
