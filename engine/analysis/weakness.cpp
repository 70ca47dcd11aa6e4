#include <algorithm>
#include <map>

#include "analysis/features.hpp"
#include "analysis/story.hpp"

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

Weakness weakness_in(const Judgement& fault) {
    const Cause& cause = fault.causes.front();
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
    if (was_threatened(cause.slip) || (fault.ignores && is_positional(motif))) {
        return {theme, Habit::SeeTheThreat, "meeting-threats"};
    }
    if (traits_of(motif).purpose == "threatens" && is_positional(motif)) {
        return {Theme::Material, Habit::OfTheme, "look-first"};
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

// A loss on time, of a game that the board had not lost.
bool was_beaten_by_clock(const GameReview& review, Color side) {
    constexpr Score playable = -150;
    return review.end && review.end->reason == EndReason::FlagFall && review.end->winner == ~side &&
           (side == White ? 1 : -1) * review.white_score_after(review.moves.size() - 1) > playable;
}

}  // namespace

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
                                    std::optional<std::size_t> turning_point) {
    if (was_beaten_by_clock(review, side)) {
        return Weakness{Theme::Material, Habit::MindTheClock};
    }
    struct Tally {
        Weakness weakness{};
        double cost = 0;
        double costliest = 0;
    };
    std::map<std::pair<Habit, Theme>, Tally> tallies;
    const auto count_in = [&](const Judgement& fault, bool turned, bool hurried) {
        if (fault.mover() != side || fault.verdict < Verdict::Mistake || fault.causes.empty()) {
            return;
        }
        Weakness found =
            hurried ? Weakness{Theme::Material, Habit::MindTheClock} : weakness_in(fault);
        const double cost =
            std::max(fault.loss, inaccuracy_loss) * (0.5 + fault.avoidable) * (turned ? 2 : 1);
        const bool is_by_theme = found.habit == Habit::OfTheme || found.habit == Habit::FindTactics;
        Tally& tally = tallies[{found.habit, is_by_theme ? found.theme : Theme{}}];
        tally.cost += cost;
        tally.weakness.move_numbers.push_back(fault.position.fullmove_number());
        if (cost > tally.costliest) {
            tally.costliest = cost;
            found.move_numbers = std::move(tally.weakness.move_numbers);
            tally.weakness = std::move(found);
        }
    };
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        count_in(review.moves[index], index == turning_point, was_short_of_time(review, index));
    }
    for (const Judgement& undone : review.taken_back) {
        count_in(undone, false, false);
    }
    if (tallies.empty()) {
        return std::nullopt;
    }
    Weakness worst = std::ranges::max_element(tallies, {}, [](const auto& entry) {
                         return entry.second.cost;
                     })->second.weakness;
    std::ranges::sort(worst.move_numbers);
    worst.move_numbers.erase(std::unique(worst.move_numbers.begin(), worst.move_numbers.end()),
                             worst.move_numbers.end());
    return worst;
}

}  // namespace ferz
