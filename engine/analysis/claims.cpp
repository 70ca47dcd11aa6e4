#include "analysis/claims.hpp"

#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

// Far from level the scores no longer count material.
bool exceeds_the_drop(const Judgement& judgement, int gain) {
    constexpr int slack = 75;
    return gain > score_drop(judgement) + slack &&
           std::abs(judgement.best.score) < 2 * decided_score;
}

// Whether what a fault allows has to be told, although what it misses is the main thing.
bool is_grave_beside(const Judgement& judgement, const Tactic& allowed, const Tactic& missed) {
    constexpr int least_weight = 45;
    // A pawn that was not taken does not account for the worth of a piece.
    const bool misses_trifle = is_plain_capture(missed.motif) && missed.target.type == Pawn &&
                               score_drop(judgement) >= piece_loss && is_positional(allowed.motif);
    if (is_positional(missed.motif) || misses_trifle) {
        return (traits_of(allowed.motif).weight >= least_weight ||
                allowed.motif == Motif::PawnBreak) &&
               allowed.motif != missed.motif && theme_of(allowed.motif) != Theme::PawnStructure;
    }
    if (!wins_material(allowed.motif) ||
        (is_mating(missed.motif) && !is_plain_capture(allowed.motif))) {
        return is_mating(allowed.motif);
    }
    if (allowed.motif == Motif::MateThreat && judgement.played.score <= -decided_score) {
        return true;
    }
    const int lost = judgement.reply_line().gain_after(allowed.length - 1);
    const int not_won = judgement.best_line().gain_after(missed.length - 1);
    if (is_plain_capture(allowed.motif)) {
        return allowed.target.type != Pawn && lost >= 0 &&
               (lost > worth(Pawn) || not_won <= worth(Knight));
    }
    const bool traps_piece = allowed.length == 1 && allowed.target && allowed.target.type != Pawn &&
                             allowed.motif != Motif::DiscoveredAttack;
    return traps_piece ? not_won <= worth(Pawn)
                       : allowed.length <= 3 && lost > worth(Pawn) && 2 * lost >= not_won;
}

// Whether the reply adds something to the flaw, and to what is said of the better move.
bool shows_up_flaw(const Judgement& judgement, const Tactic& reply, const Tactic& flaw) {
    switch (flaw.motif) {
        case Motif::LeftToTrade:
            return theme_of(reply.motif) == Theme::KingSafety;
        case Motif::TradeEndsAttack:
        case Motif::WorseEnding:
            return false;
        case Motif::IdleCheck:
            return reply.motif == Motif::LastingAttack;
        default:
            return reply.motif != judgement.better_point.motif &&
                   (flaw.motif != Motif::WeakShelter || reply.motif != Motif::OpensKing);
    }
}

}  // namespace

int score_drop(const Judgement& judgement) {
    return judgement.best.score - judgement.played.score;
}

bool is_credible(const Judgement& judgement, const Line& line, const Tactic& tactic) {
    if (!wins_material(tactic.motif) || line.attacker_mates()) {
        return true;
    }
    const bool is_vague = tactic.motif == Motif::Material;
    if (is_vague && line.plies_to_win(tactic.length, tactic.length + 2) == 0) {
        return false;
    }
    const int gain = line.gain_after(tactic.length - 1);
    if (tactic.length <= 3 && !(is_vague && line.free_answers(tactic.length) > 0)) {
        return true;
    }
    // A pattern that the first move makes is on the board, whatever is answered.
    const int free_answers = line.free_answers(is_vague ? tactic.length : tactic.ply);
    if (free_answers == 0 || tactic.motif == Motif::Promotion) {
        return gain <= 2 * score_drop(judgement);
    }
    // A pattern that rests on the defender's choice has to be a clear one, and win more than a
    // pawn.
    if (!is_vague &&
        (tactic.motif == Motif::Attack || tactic.target.type == Pawn || gain <= worth(Pawn))) {
        return false;
    }
    constexpr int longest_free_line = 7;
    return !exceeds_the_drop(judgement, gain) && tactic.length <= longest_free_line &&
           (gain > worth(Pawn) || free_answers == 1);
}

bool is_beneath(const Judgement& judgement, const Tactic& aim) {
    constexpr int beyond_a_pawn = 250;
    constexpr int everyday_weight = 33;
    const MotifTraits& traits = traits_of(aim.motif);
    const bool is_routine =
        traits.weight <= everyday_weight ||
        (aim.motif == Motif::Development && !is_opening_phase(judgement.position));
    const bool is_about_a_pawn = traits.theme == Theme::PawnStructure ||
                                 (aim.motif == Motif::HardToHold && aim.target.type == Pawn);
    return is_positional(aim.motif) && score_drop(judgement) >= beyond_a_pawn &&
           (is_routine || (is_about_a_pawn && !is_ending_phase(judgement.position)));
}

bool is_fair_count(const Judgement& judgement, const Line& shown) {
    const int gain = shown.gain_before(shown.size());
    const bool belittles = gain <= worth(Pawn) && score_drop(judgement) >= 2 * piece_loss;
    const bool is_open = shown.size() > 3 && shown.free_answers(shown.size()) > 0;
    return !belittles && !(is_open && exceeds_the_drop(judgement, gain));
}

const Cause* told_reply(const Judgement& judgement) {
    const auto reply = std::ranges::find_if(judgement.causes, [](const Cause& cause) {
        return !cause.missed && !is_flaw(cause.tactic.motif);
    });
    if (reply == judgement.causes.end()) {
        return nullptr;
    }
    const Cause& main = judgement.causes.front();
    const bool is_told = main.missed ? is_grave_beside(judgement, reply->tactic, main.tactic)
                                     : !is_flaw(main.tactic.motif) ||
                                           shows_up_flaw(judgement, reply->tactic, main.tactic);
    return is_told ? &*reply : nullptr;
}

bool comes_too_soon(const Judgement& judgement) {
    const Line best = judgement.best_line();
    const Move move = judgement.move();
    const Move later = best.move(2);
    // Of two quiet moves, one is simply the more urgent.
    const bool is_sharp = judgement.position.is_capture(move) || best.after(0).in_check();
    return is_sharp && later && later.to() == move.to() && best.move(0).to() != move.to() &&
           best.move(1).to() != move.to() && later.from() != best.move(0).to() &&
           ((judgement.position.is_capture(move) && best.after(0).in_check()) ||
            best.before(2).piece_on(later.from()) == judgement.position.piece_on(move.from()));
}

}  // namespace ferz
