#include <algorithm>

#include "analysis/causes.hpp"
#include "analysis/claims.hpp"
#include "analysis/positional.hpp"

namespace ferz {
namespace {

// Against a tactic, the better move is better for how it deals with that very tactic, or for a
// plain threat of its own.
bool answers(const Tactic& aim, const Cause& blow, const Judgement& judgement) {
    if (is_mating(blow.tactic.motif)) {
        return aim.motif == Motif::StopsMate || aim.motif == Motif::Luft;
    }
    switch (aim.motif) {
        case Motif::Guard:
        case Motif::Shield:
        case Motif::Supports:
            return aim.other == blow.tactic.target || aim.other == blow.tactic.other ||
                   (aim.motif != Motif::Supports && aim.other.type != Pawn);
        case Motif::Rescue:
            // That the very piece which is lost could have moved needs no telling.
            return aim.actor.type != Pawn && blow.tactic.target.type == Pawn &&
                   judgement.best.moves.front().from() != judgement.move().from();
        case Motif::Unpins:
            return theme_of(blow.tactic.motif) == Theme::Pin;
        case Motif::StopsPasser:
            return blow.tactic.motif == Motif::Promotion;
        case Motif::StopsMate:
        case Motif::MateThreat:
        case Motif::ThreatensMate:
        case Motif::TwoTargets:
            return true;
        default:
            return false;
    }
}

}  // namespace

Tactic point_of_better(const Judgement& judgement, const Evidence& evidence) {
    const Cause* main = judgement.causes.empty() ? nullptr : &judgement.causes.front();
    const bool is_sharp = main != nullptr && !is_positional(main->tactic.motif);
    if (const Cause* missed = judgement.first_cause(true)) {
        const Tactic& tactic = missed->tactic;
        const bool is_direct = tactic.ply == 0 && tactic.length <= 3 &&
                               tactic.motif != Motif::Material &&
                               tactic.motif != Motif::SafeCapture &&
                               (!is_sharp || traits_of(tactic.motif).weight >= decisive_weight);
        const bool is_pattern =
            tactic.ply == 2 && !is_positional(tactic.motif) &&
            traits_of(tactic.motif).weight >= traits_of(Motif::TrappedPiece).weight &&
            judgement.best_line().gain_after(tactic.length - 1) > worth(Knight);
        // Beside a mate, a pawn is of no account.
        const bool is_trifle = is_mating(main->tactic.motif) && tactic.target.type == Pawn;
        if (missed == main || !is_sharp || is_mating(tactic.motif) ||
            (!is_trifle && (is_direct || is_pattern))) {
            return tactic;
        }
    }
    const std::vector<Tactic> own = aims_of(judgement.played_line(), evidence.played);
    for (const Tactic& aim : aims_of(judgement.best_line(), evidence.best)) {
        const bool is_shared = std::ranges::find(own, aim.motif, &Tactic::motif) != own.end();
        const bool takes_the_same = aim.motif == Motif::TakesAttacker &&
                                    judgement.best.moves.front().to() == judgement.move().to();
        if (aim.ply == 0 && !takes_the_same && aim.motif != Motif::AnswersCheck &&
            aim.motif != Motif::Trade &&
            (is_sharp ? answers(aim, *main, judgement)
                      : !is_shared && !is_beneath(judgement, aim))) {
            return aim;
        }
    }
    return {};
}

}  // namespace ferz
