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

Weakness weakness_in(const Judgement& fault) {
    const Cause* telling = telling_cause(fault);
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
    if (was_threatened(cause.slip)) {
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
    return basic(cause.slip == Slip::MovedIntoAttack || cause.slip == Slip::None
                     ? Habit::LookWhereItLands
                     : Habit::KnowWhatItGuards,
                 "hanging-pieces");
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

// What a fault that is no part of an episode has to teach. A quiet one must be grave to count, for
// the search is least sure of those.
double lesson_in(const Judgement& fault) {
    const Cause* cause = telling_cause(fault);
    if (fault.verdict < Verdict::Mistake) {
        return 0;
    }
    if (cause == nullptr || is_positional(cause->tactic.motif)) {
        return fault.loss >= blunder_loss ? fault.loss / 2 : 0;
    }
    // To be mated sooner in a lost game costs nothing.
    const bool is_plain =
        drops_piece(fault) || (is_mating(cause->tactic.motif) && fault.best.score > -decided_score);
    return std::max(fault.loss >= mistake_loss ? fault.loss : 0, is_plain ? mistake_loss : 0) *
           (0.5 + fault.avoidable / 2);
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
    const auto add = [&](const Judgement& fault, std::size_t index, double cost, bool is_undone) {
        if (fault.mover() != side || cost <= 0) {
            return;
        }
        Weakness weakness = !is_undone && was_short_of_time(review, index)
                                ? Weakness{Theme::Material, Habit::MindTheClock}
                                : weakness_in(fault);
        weakness.worst = index;
        weakness.was_taken_back = is_undone;
        faults.push_back({std::move(weakness), fault.position.fullmove_number(), cost});
    };
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        const auto episode = std::ranges::find(episodes, std::optional(index), &Episode::fault);
        const bool is_told = episode != episodes.end();
        add(move, index, lesson_in(move) + (is_told ? move.loss * (episode->is_final ? 2 : 1) : 0),
            false);
    }
    for (std::size_t index = 0; index < review.taken_back.size(); ++index) {
        add(review.taken_back[index], index, lesson_in(review.taken_back[index]), true);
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
