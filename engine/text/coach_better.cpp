#include "text/coach_better.hpp"

#include <array>

#include "analysis/claims.hpp"
#include "text/coach_causes.hpp"
#include "text/coach_mates.hpp"

namespace ferz {
namespace {

bool takes_back(const Judgement& judgement) {
    const PastMove& previous = judgement.previous;
    return previous.captured != NoPieceType &&
           previous.move.to() == judgement.best.moves.front().to() &&
           previous.move.to() != judgement.move().to();
}

// Beside a mate, or a piece that is simply lost, the order of moves is no matter.
bool could_wait(const Judgement& judgement) {
    const Cause* allowed = judgement.first_cause(false);
    const bool is_grave = allowed != nullptr && (is_mating(allowed->tactic.motif) ||
                                                 (is_plain_capture(allowed->tactic.motif) &&
                                                  allowed->tactic.target.type != Pawn &&
                                                  allowed->slip != Slip::BadCapture));
    return !is_grave && comes_too_soon(judgement);
}

// After a move that names the capture, only the reason for it is left to tell.
const char* reason_to_take(Motif motif) {
    switch (motif) {
        case Motif::HangingPiece:
        case Motif::HangingPawn:
            return mark_tr("{side} could simply {play}: nothing defends {target}.");
        case Motif::CheaperAttacker:
            return mark_tr("{side} could simply {play}: {target} is worth more than {actor}.");
        case Motif::Exchange:
            return mark_tr("{side} could {play}: {target} has too few defenders.");
        case Motif::SafeCapture:
            return mark_tr("{side} could {play}: {target} only seems to be defended.");
        default:
            return nullptr;
    }
}

const char* better_wording(const CoachPhrases& say, const Judgement& judgement, bool is_chance) {
    if (could_wait(judgement)) {
        return mark_tr("That move could wait. It was right to {play} first: {point}.");
    }
    static constexpr std::array chances{mark_tr("{side} missed {moves}: {point}."),
                                        mark_tr("{side} had a chance to {play}: {point}.")};
    static constexpr std::array corrections{mark_tr("It was better to {play}: {point}."),
                                            mark_tr("The right idea was to {play}: {point}.")};
    if (is_chance && !say.notation) {
        return chances.back();
    }
    return wording_for(judgement.position, is_chance ? chances : corrections);
}

Cause better_cause(const Judgement& judgement) {
    const Cause* missed = judgement.first_cause(true);
    return missed != nullptr && missed->tactic == judgement.better_point
               ? *missed
               : Cause{true, judgement.better_point};
}

}  // namespace

std::string better_text(const CoachPhrases& say, const Judgement& judgement) {
    const Language& language = say.language;
    const Cause cause = better_cause(judgement);
    const Tactic& tactic = cause.tactic;
    const Line best = judgement.best_line();
    const Color mover = judgement.mover();
    const bool is_early = could_wait(judgement);
    if (!is_early && takes_back(judgement) &&
        (tactic.length == 0 || is_plain_capture(tactic.motif) ||
         tactic.motif == Motif::TakesAttacker || theme_of(tactic.motif) == Theme::Trading)) {
        return capitalized(language.sentence(
            "{foe} had just taken {taken}, and the answer was to {play}.",
            {{"foe", say.side(~mover)},
             {"taken",
              language.noun("a {piece}",
                            {{"piece", piece_name(language, judgement.previous.captured)}})},
             {"play", say.playing(best.first(1))}}));
    }
    if (tactic.length == 0 || names_second_move(say, tactic)) {
        return language.sentence(
            is_early ? mark_tr("That move could wait. It was right to {play} first.")
                     : mark_tr("It was better to {play}."),
            {{"play", say.playing(best.first(1))}});
    }
    if (is_mating(tactic.motif)) {
        return missed_mate_text(say, best, tactic);
    }
    const ToldPoint told = told_cause(say, judgement, cause, true);
    const bool is_main = !judgement.causes.empty() && judgement.causes.front().missed;
    std::string more = is_worth_telling(judgement.better_temptation, tactic) &&
                               (is_main || tactic.motif == Motif::SafeCapture)
                           ? temptation_text(say, judgement, *judgement.better_temptation)
                           : "";
    more = more.empty() && is_main ? sequel_text(say, judgement, judgement.causes.front()) : more;
    // What the opponent has just taken, or the move itself, would have to be set against the gain.
    const PieceType owed = judgement.previous.captured;
    const bool owes_as_much = owed != NoPieceType && (owed != Pawn || best.gain() <= worth(Knight));
    if (more.empty() && is_main && !owes_as_much &&
        !(is_early && judgement.position.is_capture(judgement.move()))) {
        more = winnings_text(say, told);
    }
    const char* reason = tactic.ply == 0 && !is_early ? reason_to_take(tactic.motif) : nullptr;
    const bool is_named = !say.notation && tactic.motif != Motif::Exchange;
    return as_paragraph(
        {language.sentence(
             reason != nullptr
                 ? reason
                 : better_wording(say, judgement, is_main && !is_positional(tactic.motif)),
             {{"side", say.side(mover)},
              {"actor", say.the(tactic.actor.type)},
              {"target", reason == nullptr ? Noun()
                         : is_named        ? say.it(tactic.target.type)
                                           : say.piece_on(best.before(0), tactic.target.square)},
              {"moves", say.moves(told.moves)},
              {"play", say.playing(told.moves)},
              {"point", told.point}}),
         more.empty() && is_main ? aside_text(say, judgement, cause) : more});
}

std::string unnamed_better_text(const CoachPhrases& say, const Judgement& judgement) {
    const Cause cause = better_cause(judgement);
    if (cause.tactic.length == 0 || cause.tactic.ply > 0 || names_second_move(say, cause.tactic)) {
        return {};
    }
    return say.language.sentence(
        "There was a better move with {piece}: {point}.",
        {{"piece", say.piece_on(judgement.position, judgement.best.moves.front().from())},
         {"point", told_cause(say, judgement, cause, true).point}});
}

}  // namespace ferz
