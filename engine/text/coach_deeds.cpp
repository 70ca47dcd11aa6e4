#include "text/coach_deeds.hpp"

#include <cstdlib>

#include "analysis/story.hpp"
#include "analysis/verdicts.hpp"
#include "notation/letters.hpp"
#include "text/coach_faults.hpp"

namespace ferz {
namespace {

// A story names only the patterns that every player knows. Of another it gives the move.
bool is_nameless(Motif motif) {
    const Theme theme = theme_of(motif);
    return is_plain_capture(motif) || motif == Motif::XRay || theme == Theme::Material ||
           theme == Theme::Attack || theme == Theme::MateThreat || theme == Theme::RemovedDefender;
}

const char* praised_deed(const Praise& praise, bool has_prize) {
    const Motif motif = praise.tactic.motif;
    switch (praise.merit) {
        case Merit::Sacrifice:
            return mark_tr("{side} sacrificed {moved}, and rightly");
        case Merit::Mate:
        case Merit::Tactic:
            if (motif == Motif::TrappedPiece) {
                return mark_tr("{side} trapped {target}");
            }
            if (!has_prize || is_mating(motif)) {
                return is_nameless(motif) ? mark_tr("{side} found a strong blow")
                                          : mark_tr("{side} found {motif}");
            }
            return is_nameless(motif) ? mark_tr("{side} found a way to win {prize}")
                                      : mark_tr("{side} found {motif} and won {prize}");
        case Merit::OnlyMove:
            return mark_tr("{side} found the only good move");
        case Merit::Punishes:
            return mark_tr("{side} saw that {target} could be taken, and took it");
        case Merit::ParriesThreat:
            break;
    }
    return is_mating(motif) ? mark_tr("{side} saw the threat of mate, and stopped it")
                            : mark_tr("{side} saw the attack on {target}, and saved it");
}

const char* lost_piece_deed(const Judgement& fault, const Cause& cause) {
    if (was_threatened(cause.slip) || was_in_danger(fault, cause)) {
        return mark_tr("{side} left {target} under attack");
    }
    if (cause.slip == Slip::BadCapture) {
        return mark_tr("{side} gave {moved} for {taken}");
    }
    if (cause.slip == Slip::MovedIntoAttack) {
        return mark_tr("{side} put {target} where it could be taken");
    }
    const Motif motif = cause.tactic.motif;
    return motif == Motif::HangingPiece || motif == Motif::HangingPawn
               ? mark_tr("{side} left {target} without protection")
               : mark_tr("{side} let {target} be taken");
}

// What a blow wins: nothing that can be named, something in the engine's line, or in the game.
enum class Spoils { None, AtStake, Lost };

const char* allowed_deed(const Judgement& fault, const Cause& cause, Spoils spoils) {
    const Motif motif = cause.tactic.motif;
    if (is_plain_capture(motif)) {
        return lost_piece_deed(fault, cause);
    }
    if (motif == Motif::TrappedPiece) {
        return mark_tr("{side} let {target} be trapped");
    }
    const Square target = cause.tactic.target.square;
    const bool was_pinned = theme_of(motif) == Theme::Pin && target != NoSquare &&
                            piece_at(fault.position, target) && pin_on(fault.position, target);
    if (is_nameless(motif) || was_pinned) {
        if (spoils == Spoils::None) {
            return mark_tr("{side} overlooked {reply}");
        }
        return spoils == Spoils::Lost ? mark_tr("{side} overlooked {reply} and lost {prize}")
                                      : mark_tr("{side} overlooked {reply}, which wins {prize}");
    }
    if (cause.slip == Slip::Bait || cause.slip == Slip::GrabbedInstead) {
        return mark_tr("{side} took {taken} as bait, and allowed {motif}");
    }
    if (spoils != Spoils::None) {
        return spoils == Spoils::Lost ? mark_tr("{side} allowed {motif} and lost {prize}")
                                      : mark_tr("{side} allowed {motif}, which wins {prize}");
    }
    return cause.slip == Slip::IgnoredThreat && is_mating(motif)
               ? mark_tr("{side} overlooked the threat of {motif}")
               : mark_tr("{side} allowed {motif}");
}

const char* missed_deed(Motif motif, bool has_prize) {
    if (is_plain_capture(motif)) {
        return mark_tr("{side} missed the chance to take {target}");
    }
    if (motif == Motif::TrappedPiece) {
        return mark_tr("{side} missed the chance to trap {target}");
    }
    if (!is_nameless(motif)) {
        return has_prize && wins_material(motif) && motif != Motif::Promotion
                   ? mark_tr("{side} missed {motif}, which wins {prize}")
                   : mark_tr("{side} missed {motif}");
    }
    return has_prize ? mark_tr("{side} missed a {striker} move that wins {prize}")
                     : mark_tr("{side} missed a strong {striker} move");
}

Noun one_of(const Language& language, PieceType type) {
    return type == NoPieceType
               ? Noun()
               : language.noun("a {piece}", {{"piece", piece_name(language, type)}});
}

std::string deed_with(const CoachPhrases& say, const char* english, const Judgement& judgement,
                      const Tactic& tactic, const Noun& prize) {
    const Language& language = say.language;
    const Line reply = judgement.reply_line().first(1);
    const BoardPiece target = tactic.target;
    return language.sentence(
        english,
        {{"side", say.side(judgement.mover())},
         {"moved", one_of(language, piece_at(judgement.position, judgement.move().from()).type)},
         {"taken", one_of(language, judgement.position.captured_by(judgement.move()))},
         {"target", target.type == Pawn ? language.noun("{piece} on {square}",
                                                        {{"piece", say.the(Pawn)},
                                                         {"square", square_name(target.square)}})
                                        : say.the(target.type)},
         {"motif", say.motif(tactic)},
         {"striker",
          piece_name(language,
                     piece_at(judgement.position, judgement.best.moves.front().from()).type)},
         {"reply", reply.size() > 0 ? say.moves(reply) : Noun()},
         {"prize", prize}});
}

// After a trade of minor pieces, the one that was lost is the last to be taken.
PieceType last_minor_taken(const Line& line) {
    PieceType last = Knight;
    for (int ply = 0; ply < line.size(); ply += 2) {
        const PieceType taken = line.before(ply).captured_by(line.move(ply));
        last = taken == Knight || taken == Bishop ? taken : last;
    }
    return last;
}

// In a story a pawn more or less beside a piece is no matter, nor is a knight for a bishop.
Noun prize_of(const CoachPhrases& say, const Line& line) {
    const Noun whole = line.size() > 0 ? say.prize(line) : Noun();
    const auto won = [&](PieceType type) { return line.pieces_won_before(line.size(), type); };
    const auto one = [&](PieceType type) { return one_of(say.language, type); };
    const int minors = won(Knight) + won(Bishop);
    if (whole.empty() || won(Queen) != 0) {
        return whole;
    }
    if (won(Rook) == 0 && minors == 0 && won(Pawn) == 1) {
        return one(Pawn);
    }
    if (won(Rook) == 1 && minors == -1) {
        return say.language.noun("the exchange");
    }
    if (won(Rook) + minors == 1 && won(Rook) * minors == 0 && std::abs(won(Pawn)) <= 1) {
        return one(minors == 0 ? Rook : last_minor_taken(line));
    }
    return whole;
}

std::string missed_text(const CoachPhrases& say, const Judgement& fault, const Tactic& tactic) {
    const Noun prize = prize_of(say, fault.shown_better());
    return deed_with(say, missed_deed(tactic.motif, !prize.empty()), fault, tactic, prize);
}

// A fault with no tactic behind it is told by what came of it, before any judgement of it.
std::string quiet_misdeed(const CoachPhrases& say, const Judgement& fault, const Cause* cause,
                          const Noun& lost) {
    const Tactic tactic = cause != nullptr ? cause->tactic : Tactic{};
    const Theme theme = theme_of(tactic.motif);
    const char* english = mark_tr("{side} allowed the strong reply {reply}");
    if (!lost.empty()) {
        english = mark_tr("{side} went wrong and soon lost {prize}");
    } else if (is_flaw(tactic.motif) && traits_of(tactic.motif).weight + 10 > 2 * fault.loss) {
        return flaw_text(say, fault, tactic);
    } else if (cause != nullptr && !cause->missed && !is_flaw(tactic.motif) &&
               (theme == Theme::KingSafety || theme == Theme::PassedPawn)) {
        english = mark_tr("{side} allowed {motif}");
    } else if (fault.reply_line().size() == 0 ||
               (cause != nullptr && cause->missed && fault.played.score > -worth(Pawn))) {
        english = mark_tr("{side} missed a strong {striker} move");
    } else if (!say.notation) {
        english = mark_tr("{side} overlooked {reply}");
    }
    return deed_with(say, english, fault, tactic, lost);
}

}  // namespace

std::string misdeed_text(const CoachPhrases& say, const Judgement& fault, const Line& punishment) {
    const Cause* cause = telling_cause(fault);
    const Noun lost = prize_of(say, punishment);
    const bool lost_piece =
        !lost.empty() && punishment.gain_before(punishment.size()) >= piece_loss;
    if (is_meant_as_sacrifice(fault)) {
        return deed_with(say, mark_tr("{side} sacrificed {moved} without enough for it"), fault, {},
                         {});
    }
    if (cause == nullptr || is_positional(cause->tactic.motif)) {
        return quiet_misdeed(say, fault, cause, lost);
    }
    if (cause->missed) {
        const std::string missed = missed_text(say, fault, cause->tactic);
        return !lost_piece || fault.played.score > 0
                   ? missed
                   : say.language.sentence("{deed} and soon lost {prize}",
                                           {{"deed", missed}, {"prize", lost}});
    }
    // The game may have gone another way than the engine's line.
    const bool came_true = punishment.move(0) == fault.reply_line().move(0);
    const Motif motif = cause->tactic.motif;
    if (!wins_material(motif) || motif == Motif::Promotion) {
        return deed_with(say, allowed_deed(fault, *cause, Spoils::None), fault, cause->tactic, {});
    }
    if (came_true && (lost_piece || (!lost.empty() && is_nameless(motif)))) {
        return deed_with(say, allowed_deed(fault, *cause, Spoils::Lost), fault, cause->tactic,
                         lost);
    }
    if (lost_piece && !is_plain_capture(motif)) {
        return quiet_misdeed(say, fault, cause, lost);
    }
    const Noun at_stake = prize_of(say, fault.shown_reply());
    return deed_with(say,
                     allowed_deed(fault, *cause, at_stake.empty() ? Spoils::None : Spoils::AtStake),
                     fault, cause->tactic, at_stake);
}

std::string oversight_text(const CoachPhrases& say, const Judgement& fault) {
    const Cause* missed = fault.first_cause(true);
    const Tactic tactic = missed != nullptr ? missed->tactic : fault.better_point;
    return tactic.length > 0 && !is_positional(tactic.motif)
               ? missed_text(say, fault, tactic)
               : deed_with(say, mark_tr("{side} did not punish the mistake just made"), fault, {},
                           {});
}

std::string feat_text(const CoachPhrases& say, const Judgement& move, const Line& harvest) {
    const Noun prize = prize_of(say, harvest);
    return deed_with(say, praised_deed(*move.praise, !prize.empty()), move, move.praise->tactic,
                     prize);
}

}  // namespace ferz
