#include "text/coach_causes.hpp"

#include <algorithm>

#include "analysis/claims.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {

const Cause* means_of(const Judgement& judgement, const Cause& main) {
    const auto found = std::ranges::find_if(judgement.causes, [&](const Cause& cause) {
        return &cause != &main && cause.missed == main.missed &&
               traits_of(cause.tactic.motif).kind == MotifKind::Combination &&
               cause.tactic.motif != Motif::Material && cause.tactic.motif != Motif::Attack &&
               cause.tactic.ply <= 2;
    });
    return found != judgement.causes.end() ? &*found : nullptr;
}

ToldPoint told_cause(const CoachPhrases& say, const Judgement& judgement, const Cause& cause,
                     bool follows_move) {
    constexpr int longest_rest = 5;
    const Line line = judgement.line_of(cause);
    const Line shown = shown_part(line, cause.tactic, judgement.rating);
    const bool is_by_threat = cause.tactic.motif == Motif::Material && cause.aside.length > 0;
    // A move in words has named its piece. After a capture, "it" could be either of two.
    const Noun mover =
        follows_move && !say.notation && !line.captures(0) && !line.move(0).is_castling()
            ? say.that(piece_at(line.before(0), line.move(0).from()).type)
            : Noun();
    ToldPoint told =
        told_point(say, line, is_by_threat ? cause.aside : cause.tactic, judgement.rating, mover);
    const auto rest_within = [&](int plies) {
        const Line rest = up_to_last_capture(shown).from(told.moves.size());
        return say.notation && rest.size() <= plies
                   ? numbered_moves(rest.before(0), rest.moves(), *say.notation)
                   : "";
    };
    if (is_by_threat) {
        told.prize = say.prize(shown);
        told.rest = rest_within(longest_rest - 1);
    }
    // With no moves to show it, only the fall of a man that the words have named can be followed.
    const Tactic& named = is_by_threat ? cause.aside : cause.tactic;
    const auto falls = [&](BoardPiece man) {
        return man && shown.follow(man.square, named.ply + 1, shown.size()) == NoSquare &&
               (man.type != Pawn || shown.gain_before(shown.size()) < piece_loss);
    };
    const bool is_unexplained = told.rest.empty() && shown.size() > told.moves.size() + 1 &&
                                named.target && named.target.type != King &&
                                !is_plain_capture(named.motif) && !falls(named.target) &&
                                !falls(named.other);
    if (is_unexplained && !is_by_threat) {
        told.rest = rest_within(longest_rest + 1);
    }
    if ((is_unexplained && told.rest.empty()) || !is_fair_count(judgement, shown)) {
        told.prize = {};
    }
    return told;
}

bool names_second_move(const CoachPhrases& say, const Tactic& aim) {
    return !say.notation && is_about_another_move(aim);
}

std::string aside_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    if (cause.aside.length == 0 || cause.tactic.motif == Motif::Material ||
        names_second_move(say, cause.aside)) {
        return {};
    }
    Tactic aside = cause.aside;
    aside.length = 1;
    return say.language.sentence(
        "Besides, {point}.",
        {{"point", told_point(say, judgement.line_of(cause), aside, judgement.rating).point}});
}

std::string sequel_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    const Cause* next = means_of(judgement, cause);
    const bool lures = cause.tactic.motif == Motif::Decoy;
    if (!(lures || (say.notation && cause.tactic.motif == Motif::MateThreat)) || next == nullptr ||
        cause.tactic.ply != 0 || next->tactic.ply != 2 ||
        !(lures || next->tactic.motif == Motif::Fork || next->tactic.motif == Motif::Skewer)) {
        return {};
    }
    const Line line = judgement.line_of(cause);
    return say.language.sentence(
        say.notation ? mark_tr("After {moves} {point}.") : mark_tr("Then {point}."),
        {{"moves", say.moves(line.first(3).from(1))},
         {"point", point_text(say, line, next->tactic)}});
}

bool is_worth_telling(const std::optional<Temptation>& temptation, const Tactic& tactic) {
    if (!temptation || is_mating(tactic.motif)) {
        return false;
    }
    if (tactic.motif == Motif::PinnedGuard || tactic.motif == Motif::CheaperAttacker) {
        return false;
    }
    if (temptation->takes_piece()) {
        return true;
    }
    // An attack is told with its own line, and one line is enough.
    const bool is_threat = (is_positional(tactic.motif) &&
                            (tactic.motif != Motif::LastingAttack || tactic.length == 1)) ||
                           tactic.motif == Motif::Material ||
                           (tactic.length == 1 && !is_plain_capture(tactic.motif));
    return tactic.motif == Motif::Attack || (is_threat && temptation->is_grave &&
                                             traits_of(tactic.motif).kind != MotifKind::OwnAim &&
                                             traits_of(tactic.motif).weight >= decisive_weight);
}

}  // namespace ferz
