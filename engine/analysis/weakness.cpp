#include <algorithm>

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

Weakness for_blow(const Judgement& fault, const Misdeed& misdeed) {
    const Motif motif = misdeed.tactic.motif;
    const Theme theme = theme_of(motif);
    const bool took_gift =
        fault.previous.captured == NoPieceType && exchange_value(fault.position, fault.move()) > 0;
    if (took_gift) {
        return {theme, Habit::DistrustGifts,
                is_opening_phase(fault.position) ? "avoiding-traps" : "look-first"};
    }
    if (misdeed.was_threatened) {
        return {theme, Habit::SeeTheThreat, "meeting-threats"};
    }
    return {theme, motif == Motif::Material ? Habit::SeeTheReply : Habit::OfTheme,
            traits_of(motif).lesson};
}

Weakness for_mate(const Judgement& fault, const Tactic& mate) {
    if (is_scholars_mate(fault, mate)) {
        return {Theme::Mate, Habit::KnowScholarsMate, "scholars-mate"};
    }
    return {theme_of(mate.motif), Habit::WatchForMate,
            mate.motif == Motif::BackRankMate ? "back-rank" : "stopping-mate"};
}

Weakness weakness_in(const Judgement& fault, const Misdeed& misdeed) {
    const Tactic& tactic = misdeed.tactic;
    const auto basic = [&](Habit habit, std::string_view lesson) {
        return Weakness{Theme::HangingPiece, habit,
                        fault.rating < past_the_basics ? lesson : "look-first"};
    };
    switch (misdeed.kind) {
        case MisdeedKind::LeftAttacked:
            return {Theme::HangingPiece, Habit::SeeTheThreat, "meeting-threats"};
        case MisdeedKind::PutEnPrise:
            return basic(Habit::LookWhereItLands, "hanging-pieces");
        case MisdeedKind::BadCapture:
            return {Theme::Exchange, Habit::CountTheExchange, "counting"};
        case MisdeedKind::TookCoverAway:
            return basic(Habit::KnowWhatItGuards, "hanging-pieces");
        case MisdeedKind::Sacrifice:
            return {Theme::Material, Habit::TestSacrifices, "attacking-the-king"};
        case MisdeedKind::AllowedMate:
            return for_mate(fault, tactic);
        case MisdeedKind::AllowedAttack:
        case MisdeedKind::ExposedKing:
            return {Theme::KingSafety, Habit::GuardTheKing, "attacking-the-king"};
        case MisdeedKind::AllowedQueen:
        case MisdeedKind::AllowedOutcome:
            return {theme_of(tactic.motif), Habit::OfTheme, traits_of(tactic.motif).lesson};
        case MisdeedKind::MissedCapture:
            return basic(Habit::TakeWhatIsFree, "free-pieces");
        case MisdeedKind::MissedMate:
            return {Theme::Mate, Habit::LookForMate,
                    tactic.length == 1 ? "queen-patterns"
                                       : (tactic.length == 3 ? "mate-in-two" : "mate-in-three")};
        case MisdeedKind::MissedBlow:
        case MisdeedKind::MissedOutcome:
        case MisdeedKind::WrongCapture:
        case MisdeedKind::FellShort:
            return {theme_of(tactic.motif), Habit::FindTactics, traits_of(tactic.motif).lesson};
        case MisdeedKind::AllowedBlow:
        case MisdeedKind::LostLater:
        case MisdeedKind::Obscure:
            break;
    }
    return for_blow(fault, misdeed);
}

// For a game that slipped away with no move to blame.
std::optional<Weakness> weakness_by_asset(const Episode& episode) {
    switch (episode.asset) {
        case LeadAsset::Material:
            return episode.spoils->gain_before(episode.spoils->size()) >= piece_loss
                       ? Weakness{Theme::Material, Habit::SeeTheReply, "look-first"}
                       : Weakness{Theme::PawnStructure, Habit::MindThePawns, "weak-pawns"};
        case LeadAsset::Development:
            return Weakness{Theme::Development, Habit::OfTheme, "development"};
        case LeadAsset::Attack:
            return Weakness{Theme::KingSafety, Habit::GuardTheKing, "attacking-the-king"};
        case LeadAsset::PassedPawn:
            return Weakness{Theme::PassedPawn, Habit::OfTheme, "square-of-the-pawn"};
        case LeadAsset::ExtraMaterial:
            return Weakness{Theme::Material, Habit::SeeTheReply, "look-first"};
        case LeadAsset::ActiveRooks:
            return Weakness{Theme::OpenFile, Habit::OfTheme, "open-files"};
        case LeadAsset::None:
            break;
    }
    return std::nullopt;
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

struct CostlyFault {
    Weakness weakness;
    int number;
    double cost;
};

// A fault that the story tells counts most. Any other counts only if it is glaring, since the game
// went on as if it had not been.
double cost_of(std::span<const Judgement> moves, const Misdeed& misdeed, const Episode* episode) {
    const Judgement& fault = moves.front();
    if (episode != nullptr) {
        if (episode->kind == EpisodeKind::Widens) {
            return fault.loss;
        }
        return std::max(fault.loss, blunder_loss) * (misdeed.is_concrete() ? 1 : 0.4) *
               (episode->is_decisive ? 3 : 2);
    }
    constexpr std::size_t plies_to_a_mate_all_the_same = 5;
    const bool gave_piece_away = misdeed.leaves_man_hanging() && misdeed.was_punished &&
                                 misdeed.stake() >= piece_loss && fault.loss >= mistake_loss;
    const bool missed_mate = misdeed.kind == MisdeedKind::MissedMate &&
                             misdeed.tactic.length == 1 &&
                             moves.size() > plies_to_a_mate_all_the_same;
    if (!misdeed.is_concrete() || (fault.loss < glaring_loss && !gave_piece_away && !missed_mate)) {
        return 0;
    }
    return std::max(fault.loss, mistake_loss) * (misdeed.was_punished ? 1 : 0.7);
}

// The costliest first.
std::vector<CostlyFault> costly_faults(const GameReview& review, Color side,
                                       std::span<const Episode> episodes) {
    std::vector<CostlyFault> faults;
    const auto add = [&](std::span<const Judgement> moves, std::size_t index,
                         const Episode* episode, bool is_undone) {
        const Judgement& fault = moves.front();
        if (fault.mover() != side || !fault.is_fault()) {
            return;
        }
        const Misdeed misdeed = episode != nullptr ? *episode->misdeed : misdeed_of(moves);
        Weakness weakness = !is_undone && was_short_of_time(review, index)
                                ? Weakness{Theme::Material, Habit::MindTheClock}
                                : weakness_in(fault, misdeed);
        weakness.worst = index;
        weakness.misdeed = misdeed;
        weakness.was_taken_back = is_undone;
        if (const double cost = cost_of(moves, misdeed, episode); cost > 0) {
            faults.push_back({std::move(weakness), fault.position.fullmove_number(), cost});
        }
    };
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const auto episode = std::ranges::find(episodes, std::optional(index), &Episode::fault);
        add(std::span(review.moves).subspan(index), index,
            episode != episodes.end() ? &*episode : nullptr, false);
    }
    for (std::size_t index = 0; index < review.taken_back.size(); ++index) {
        add(std::span(review.taken_back).subspan(index, 1), index, nullptr, true);
    }
    std::ranges::stable_sort(faults, std::greater{}, &CostlyFault::cost);
    return faults;
}

bool is_same_fault(const Weakness& one, const Weakness& other) {
    const bool both_hang = one.misdeed->leaves_man_hanging() && other.misdeed->leaves_man_hanging();
    return both_hang || (one.misdeed->kind == other.misdeed->kind && one.habit == other.habit &&
                         (one.habit != Habit::OfTheme || one.theme == other.theme));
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
                                    std::span<const Episode> episodes) {
    constexpr std::size_t most_repeats = 2;
    if (std::optional<Weakness> unfinished = unfinished_mate(review, side)) {
        return unfinished;
    }
    if (std::optional<Weakness> off_the_board = loss_off_the_board(review, side)) {
        return off_the_board;
    }
    const std::vector<CostlyFault> faults = costly_faults(review, side, episodes);
    if (faults.empty()) {
        const bool slipped_away = !episodes.empty() && episodes.back().loser == side;
        return slipped_away ? weakness_by_asset(episodes.back()) : std::nullopt;
    }
    Weakness weakness = faults.front().weakness;
    std::vector<int>& repeats = weakness.repeats;
    for (const CostlyFault& fault : faults) {
        // What stands on the board for a few moves is one mistake.
        const auto is_near = [&](int number) { return std::abs(number - fault.number) <= 1; };
        if (repeats.size() < most_repeats && is_same_fault(weakness, fault.weakness) &&
            !is_near(faults.front().number) && std::ranges::none_of(repeats, is_near)) {
            repeats.insert(std::ranges::upper_bound(repeats, fault.number), fault.number);
        }
    }
    return weakness;
}

}  // namespace ferz
