#include "text/coach_deeds.hpp"

#include "text/coach_faults.hpp"

namespace ferz {
namespace {

const char* praised_deed(const Praise& praise) {
    switch (praise.merit) {
        case Merit::Sacrifice:
            return mark_tr("{side} sacrificed {moved}, and rightly");
        case Merit::Mate:
        case Merit::Tactic:
            return mark_tr("{side} found {motif}");
        case Merit::OnlyMove:
            return mark_tr("{side} found the only good move");
        case Merit::Punishes:
            return mark_tr("{side} saw that {target} could be taken, and took it");
        case Merit::ParriesThreat:
            break;
    }
    return is_mating(praise.tactic.motif)
               ? mark_tr("{side} saw the threat of mate, and stopped it")
               : mark_tr("{side} saw the attack on {target}, and saved it");
}

const char* lost_piece_deed(Slip slip) {
    if (was_threatened(slip)) {
        return mark_tr("{side} left {target} under attack");
    }
    if (slip == Slip::BadCapture) {
        return mark_tr("{side} gave {moved} for {taken}");
    }
    return slip == Slip::MovedIntoAttack ? mark_tr("{side} put {target} where it could be taken")
                                         : mark_tr("{side} left {target} without protection");
}

const char* fault_deed(const Cause& cause, bool has_prize) {
    if (is_plain_capture(cause.tactic.motif)) {
        return cause.missed ? mark_tr("{side} missed the chance to take {target}")
                            : lost_piece_deed(cause.slip);
    }
    if (cause.missed) {
        return mark_tr("{side} missed {motif}");
    }
    if (cause.slip == Slip::Bait || cause.slip == Slip::GrabbedInstead) {
        return mark_tr("{side} took {taken} as bait, and allowed {motif}");
    }
    if (cause.tactic.motif == Motif::Material || cause.tactic.motif == Motif::Attack) {
        return has_prize ? mark_tr("{side} allowed a blow that wins {prize}")
                         : mark_tr("{side} allowed {motif}");
    }
    if (has_prize) {
        return mark_tr("{side} allowed {motif}, which wins {prize}");
    }
    return cause.slip == Slip::IgnoredThreat ? mark_tr("{side} overlooked the threat of {motif}")
                                             : mark_tr("{side} allowed {motif}");
}

}  // namespace

std::string deed_text(const CoachPhrases& say, const Judgement& judgement) {
    const Language& language = say.language;
    const Cause* cause = judgement.causes.empty() ? nullptr : &judgement.causes.front();
    if (cause != nullptr && is_flaw(cause->tactic.motif)) {
        return flaw_text(say, judgement, cause->tactic);
    }
    const char* english = mark_tr("{side} chose the wrong plan");
    Tactic tactic;
    Noun prize;
    if (judgement.praise) {
        tactic = judgement.praise->tactic;
        english = praised_deed(*judgement.praise);
    } else if (cause != nullptr) {
        tactic = cause->tactic;
        const bool has_prize = wins_material(tactic.motif) && tactic.motif != Motif::Promotion;
        prize = has_prize ? say.prize(judgement.shown_reply()) : Noun();
        english = fault_deed(*cause, !prize.empty());
    }
    const PieceType taken = judgement.position.captured_by(judgement.move());
    const auto one = [&](PieceType type) {
        return type == NoPieceType
                   ? Noun()
                   : language.noun("a {piece}", {{"piece", piece_name(language, type)}});
    };
    return language.sentence(
        english, {{"side", say.side(judgement.mover())},
                  {"moved", one(piece_at(judgement.position, judgement.move().from()).type)},
                  {"taken", one(taken)},
                  {"target", say.the(tactic.target.type)},
                  {"motif", say.motif(tactic)},
                  {"prize", prize}});
}

}  // namespace ferz
