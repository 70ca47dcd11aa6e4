#include <algorithm>
#include <map>

#include "analysis/features.hpp"
#include "analysis/story.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

// From this rating on, a player knows what a hanging piece is, and only has to look.
constexpr int past_the_basics = 1300;

bool is_scholars_mate(const Judgement& fault, const Tactic& mate) {
    return is_opening_phase(fault.position) && mate.length == 1 && mate.actor.type == Queen &&
           relative_square(fault.mover(), mate.actor.square) == F2;
}

Weakness for_mate(const Judgement& fault, const Cause& cause) {
    const Tactic& mate = cause.tactic;
    const Theme theme = cause.theme();
    if (cause.missed) {
        const std::string_view by_length =
            mate.length == 1 ? "queen-patterns"
                             : (mate.length == 3 ? "mate-in-two" : "mate-in-three");
        return {theme, Habit::LookForMate, theme == Theme::BackRank ? "back-rank" : by_length};
    }
    if (is_scholars_mate(fault, mate)) {
        return {theme, Habit::KnowScholarsMate, "scholars-mate"};
    }
    return theme == Theme::BackRank ? Weakness{theme, Habit::OfTheme, "back-rank"}
                                    : Weakness{theme, Habit::WatchForMate, "stopping-mate"};
}

// A theme's advice is given only where it would have prevented this very move.
Weakness for_quiet_fault(const Judgement& fault, const Cause* cause) {
    const Motif motif = cause != nullptr ? cause->tactic.motif : Motif::Material;
    const Theme theme = theme_of(motif);
    const std::string_view lesson = traits_of(motif).lesson;
    if (fault.ignores) {
        return {Theme::Attack, Habit::SeeTheThreat, "meeting-threats"};
    }
    if (motif == Motif::WeakShelter) {
        return {theme, Habit::KeepTheCover, lesson};
    }
    const bool is_early = is_opening_phase(fault.position);
    const bool fits = (is_early && (theme == Theme::Development || motif == Motif::LostCastling)) ||
                      (theme == Theme::ActiveKing && is_ending_phase(fault.position)) ||
                      theme == Theme::PassedPawn || motif == Motif::TradeWhenBehind ||
                      motif == Motif::SpoilsPawns;
    if (fits) {
        return {theme, Habit::OfTheme, lesson};
    }
    if (theme == Theme::KingSafety && !cause->missed) {
        return {theme, Habit::GuardTheKing, "attacking-the-king"};
    }
    return {Theme::Material,
            cause != nullptr && cause->missed ? Habit::FindTactics : Habit::SeeTheReply,
            "look-first"};
}

// `is_oversight`: the story tells the fault as a chance that went by.
Weakness weakness_in(const Judgement& fault, bool is_oversight) {
    const Cause* telling = is_oversight ? fault.first_cause(true) : telling_cause(fault);
    if (is_oversight && (telling == nullptr || is_positional(telling->tactic.motif))) {
        return {Theme::Material, Habit::FindTactics, "look-first"};
    }
    if (is_meant_as_sacrifice(fault)) {
        return {Theme::Material, Habit::TestSacrifices, "attacking-the-king"};
    }
    if (telling == nullptr || is_positional(telling->tactic.motif)) {
        return for_quiet_fault(fault, telling);
    }
    const Cause& cause = *telling;
    const Motif motif = cause.tactic.motif;
    const Theme theme = cause.theme();
    const auto basic = [&](Habit habit, std::string_view lesson) {
        return Weakness{theme, habit, fault.rating < past_the_basics ? lesson : "look-first"};
    };
    if (cause.slip == Slip::Bait || cause.slip == Slip::GrabbedInstead) {
        return {theme, Habit::DistrustGifts,
                is_opening_phase(fault.position) ? "avoiding-traps" : "look-first"};
    }
    if (is_mating(motif)) {
        return for_mate(fault, cause);
    }
    if (cause.missed && wins_material(motif)) {
        return is_plain_capture(motif)
                   ? basic(Habit::TakeWhatIsFree, "free-pieces")
                   : Weakness{theme, Habit::FindTactics, traits_of(motif).lesson};
    }
    if (was_threatened(cause.slip) || was_in_danger(fault, cause)) {
        return {theme, Habit::SeeTheThreat, "meeting-threats"};
    }
    if (theme == Theme::Material || theme == Theme::Attack || theme == Theme::RemovedDefender) {
        return {theme, Habit::SeeTheReply,
                fault.rating < past_the_basics ? "look-first" : traits_of(motif).lesson};
    }
    if (!is_plain_capture(motif)) {
        return {theme, Habit::OfTheme, traits_of(motif).lesson};
    }
    if (cause.slip == Slip::BadCapture) {
        return {theme, Habit::CountTheExchange, "counting"};
    }
    if (cause.slip == Slip::MovedIntoAttack) {
        return basic(Habit::LookWhereItLands, "hanging-pieces");
    }
    const bool took_cover_away = cause.slip == Slip::LeftItsPost ||
                                 cause.slip == Slip::CutOffDefender ||
                                 cause.slip == Slip::OpenedLine;
    return basic(took_cover_away ? Habit::KnowWhatItGuards : Habit::SeeTheReply, "hanging-pieces");
}

// A lone king that was not mated.
std::optional<Weakness> unfinished_mate(const GameReview& review, Color side) {
    const Position& last = review.moves.back().position;
    const bool is_bare = !several(last.pieces(~side));
    if (!review.end || review.end->winner == side || review.end->reason == EndReason::Stalemate ||
        !is_bare || (last.pieces(side) & last.straight_sliders()) == 0) {
        return std::nullopt;
    }
    return Weakness{Theme::Mate, Habit::FinishTheMate,
                    last.pieces(side, Queen) != 0 ? "queen-mate" : "rook-mate"};
}

// A loss off the board, of a game that was not lost on it.
std::optional<Weakness> loss_off_the_board(const GameReview& review, Color side) {
    constexpr double playable = 42;
    if (!review.end || review.end->winner != ~side ||
        chances_after(review, review.moves.size() - 1, side) < playable) {
        return std::nullopt;
    }
    return Weakness{Theme::Material, review.end->reason == EndReason::FlagFall ? Habit::MindTheClock
                                                                               : Habit::PlayOn};
}

// How readily a player can be shown the fault and learn from it, from 0 to 1.
double plainness_of(const Judgement& fault) {
    const Cause* cause = telling_cause(fault);
    if (is_meant_as_sacrifice(fault)) {
        return 1;
    }
    if (cause == nullptr || is_positional(cause->tactic.motif)) {
        return 0.3;
    }
    const Tactic& tactic = cause->tactic;
    const bool is_simple =
        is_plain_capture(tactic.motif) || (is_mating(tactic.motif) && tactic.length == 1);
    if (is_simple) {
        return tactic.target.type == Pawn ? 0.7 : 1;
    }
    const bool is_short = tactic.ply == 0 && tactic.length <= 3 &&
                          tactic.motif != Motif::Material && tactic.target.type != Pawn;
    return is_short ? 0.7 : (fault.rating < past_the_basics ? 0.3 : 0.5);
}

// What a fault has to teach, were it no part of an episode. An obscure one has nothing: the search
// is least sure of those, and the game went on as if it had not been.
double lesson_in(const Judgement& fault) {
    if (fault.verdict < Verdict::Mistake || plainness_of(fault) < 0.5) {
        return 0;
    }
    const Cause* cause = telling_cause(fault);
    // To be mated sooner in a lost game costs nothing.
    const bool is_gross =
        drops_piece(fault) ||
        (cause != nullptr && is_mating(cause->tactic.motif) && fault.best.score > -decided_score);
    return std::max(fault.loss >= blunder_loss ? fault.loss : 0, is_gross ? blunder_loss : 0);
}

struct CostlyFault {
    Weakness weakness;
    int number;
    double cost;
};

// The costliest first.
std::vector<CostlyFault> costly_faults(const GameReview& review, Color side,
                                       std::span<const Episode> episodes) {
    std::vector<CostlyFault> faults;
    const auto add = [&](const Judgement& fault, std::size_t index, const Episode* episode,
                         bool is_undone) {
        const double told = episode == nullptr ? 0 : fault.loss * (episode->is_final ? 3 : 1);
        const double cost = (lesson_in(fault) + told) * plainness_of(fault);
        if (fault.mover() != side || cost <= 0) {
            return;
        }
        Weakness weakness =
            !is_undone && was_short_of_time(review, index)
                ? Weakness{Theme::Material, Habit::MindTheClock}
                : weakness_in(fault,
                              episode != nullptr && episode->kind == EpisodeKind::MissedChance);
        weakness.worst = index;
        weakness.was_taken_back = is_undone;
        faults.push_back({std::move(weakness), fault.position.fullmove_number(), cost});
    };
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        const auto episode = std::ranges::find(episodes, std::optional(index), &Episode::fault);
        add(move, index, episode != episodes.end() ? &*episode : nullptr, false);
    }
    for (std::size_t index = 0; index < review.taken_back.size(); ++index) {
        add(review.taken_back[index], index, nullptr, true);
    }
    std::ranges::stable_sort(faults, std::greater{}, &CostlyFault::cost);
    return faults;
}

}  // namespace

const Cause* telling_cause(const Judgement& fault) {
    // A pawn that could have been taken does not explain how the other side got on top.
    const bool had_little = winning_chances(fault.best.score) < clear_lead + 4;
    const auto rank = [&](const Cause& cause) {
        const bool is_trifle = cause.missed && had_little && cause.tactic.target.type == Pawn;
        return is_positional(cause.tactic.motif) ? (cause.missed ? 3 : 2) : (is_trifle ? 1 : 0);
    };
    return fault.causes.empty() ? nullptr : &*std::ranges::min_element(fault.causes, {}, rank);
}

bool was_in_danger(const Judgement& fault, const Cause& cause) {
    const BoardPiece target = cause.tactic.target;
    const std::optional<Position> passed = after_pass(fault.position);
    return is_plain_capture(cause.tactic.motif) && target && passed &&
           passed->piece_on(target.square) == make_piece(fault.mover(), target.type) &&
           best_capture_gain(*passed, target.square) > 0;
}

bool is_meant_as_sacrifice(const Judgement& fault) {
    const Position& position = fault.position;
    const Move move = fault.move();
    return fault.rating >= past_the_basics && position.is_capture(move) &&
           exchange_value(position, move) <= -piece_loss &&
           piece_at(position, move.from()).type != Queen &&
           square_distance(move.to(), position.king_square(~fault.mover())) <= 2;
}

bool was_short_of_time(const GameReview& review, std::size_t index) {
    using namespace std::chrono_literals;
    if (index >= review.clocks.size()) {
        return false;
    }
    const auto& left = review.clocks[index];
    const auto& at_first = review.clocks[index % 2];
    return left && at_first && *left < 60s && *left * 10 < *at_first;
}

std::optional<Weakness> weakness_of(const GameReview& review, Color side,
                                    std::span<const Episode> episodes) {
    constexpr std::size_t most_repeats = 2;
    if (std::optional<Weakness> unfinished = unfinished_mate(review, side)) {
        return unfinished;
    }
    if (std::optional<Weakness> off_the_board = loss_off_the_board(review, side)) {
        return off_the_board;
    }
    // Each kind is named after its costliest fault, to which the next ones add half their cost.
    std::map<std::pair<Habit, Theme>, CostlyFault> kinds;
    for (const CostlyFault& fault : costly_faults(review, side, episodes)) {
        const Habit habit = fault.weakness.habit;
        const auto [found, is_new] = kinds.try_emplace(
            {habit, habit == Habit::OfTheme ? fault.weakness.theme : Theme{}}, fault);
        CostlyFault& kind = found->second;
        std::vector<int>& repeats = kind.weakness.repeats;
        // What stands on the board for a few moves is one mistake.
        const auto is_near = [&](int number) { return std::abs(number - fault.number) <= 1; };
        if (is_new || is_near(kind.number) || std::ranges::any_of(repeats, is_near)) {
            continue;
        }
        kind.cost += fault.cost / 2;
        if (repeats.size() < most_repeats) {
            repeats.insert(std::ranges::upper_bound(repeats, fault.number), fault.number);
        }
    }
    if (kinds.empty()) {
        return std::nullopt;
    }
    return std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second.cost; })
        ->second.weakness;
}

}  // namespace ferz
