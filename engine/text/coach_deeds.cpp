#include "text/coach_deeds.hpp"

#include <cstdlib>

#include "notation/letters.hpp"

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
        case Merit::Punishes:
            return mark_tr("{side} saw that {target} could be taken, and took it");
        case Merit::OnlyMove:
        case Merit::ParriesThreat:
            break;
    }
    return mark_tr("{side} saw the threat of mate, and stopped it");
}

const char* blow_wording(const Misdeed& misdeed) {
    if (misdeed.tactic.motif == Motif::TrappedPiece) {
        return mark_tr("{side} let {target} be trapped");
    }
    if (!misdeed.is_counted) {
        return mark_tr("{side} overlooked {reply}");
    }
    return misdeed.was_punished
               ? mark_tr("{side} overlooked {reply} and lost {prize}")
               : mark_tr("{side} overlooked {reply}, which could have cost {prize}");
}

const char* missed_blow_wording(Motif motif) {
    if (motif == Motif::TrappedPiece) {
        return mark_tr("{side} missed the chance to trap {target}");
    }
    return motif == Motif::Material
               ? mark_tr("{side} missed a {striker} move that would have won {prize}")
               : mark_tr("{side} missed {motif} that would have won {prize}");
}

const char* misdeed_wording(const Misdeed& misdeed) {
    switch (misdeed.kind) {
        case MisdeedKind::LeftAttacked:
            return misdeed.was_punished ? mark_tr("{side} left {target} under attack and lost it")
                                        : mark_tr("{side} left {target} under attack");
        case MisdeedKind::PutEnPrise:
            return misdeed.was_punished
                       ? mark_tr("{side} put {target} where it could be taken, and lost it")
                       : mark_tr("{side} put {target} where it could be taken");
        case MisdeedKind::BadCapture:
            return mark_tr("{side} gave {moved} for {taken}");
        case MisdeedKind::TookCoverAway:
            return misdeed.was_punished ? mark_tr("{side} exposed {target} to capture, and lost it")
                                        : mark_tr("{side} exposed {target} to capture");
        case MisdeedKind::Sacrifice:
            return mark_tr("{side} sacrificed {moved} without enough for it");
        case MisdeedKind::AllowedBlow:
            return blow_wording(misdeed);
        case MisdeedKind::AllowedMate:
            return misdeed.was_threatened ? mark_tr("{side} overlooked the threat of {motif}")
                                          : mark_tr("{side} allowed {motif}");
        case MisdeedKind::AllowedAttack:
            return mark_tr("{side} allowed {reply} and a mating attack");
        case MisdeedKind::AllowedQueen:
            return mark_tr("{side} let a pawn through to the last rank");
        case MisdeedKind::AllowedOutcome:
            return mark_tr("{side} allowed {motif}");
        case MisdeedKind::MissedCapture:
            return mark_tr("{side} missed the chance to take {target}");
        case MisdeedKind::MissedBlow:
            return missed_blow_wording(misdeed.tactic.motif);
        case MisdeedKind::MissedMate:
            return mark_tr("{side} missed {motif}");
        case MisdeedKind::MissedOutcome:
            return mark_tr("{side} missed the chance to force {motif}");
        case MisdeedKind::LostLater:
            return mark_tr("{side} went wrong and soon lost {prize}");
        case MisdeedKind::WrongCapture:
            return mark_tr("{side} took with the wrong piece");
        case MisdeedKind::ExposedKing:
            return mark_tr("{side} allowed {reply} and an attack on the king");
        case MisdeedKind::FellShort:
            return mark_tr("{side} missed a strong {striker} move");
        case MisdeedKind::Obscure:
            break;
    }
    return mark_tr("{side} overlooked {reply}");
}

Noun one_of(const Language& language, PieceType type) {
    return type == NoPieceType
               ? Noun()
               : language.noun("a {piece}", {{"piece", piece_name(language, type)}});
}

// "Nc6+", "a fork (Nc6+)" or "a fork by the knight on c6"
Noun blow_of(const CoachPhrases& say, const Line& line, const Tactic& tactic) {
    if (line.size() == 0) {
        return {};
    }
    const Noun move = say.moves(line.first(1));
    const Square post = line.move(0).destination();
    if (is_nameless(tactic.motif)) {
        return move;
    }
    if (!say.notation && tactic.actor.square != post) {
        return say.motif(tactic);
    }
    return say.language.noun(
        say.notation ? mark_noun("{motif} ({move})")
                     : mark_noun("{motif} by the {piece} on {square}"),
        {{"motif", say.motif(tactic)},
         {"move", move},
         {"piece", piece_name(say.language, piece_at(line.after(0), post).type)},
         {"square", square_name(post)}});
}

// `line` is the one that carries the tactic out.
std::string deed_with(const CoachPhrases& say, const char* english, const Judgement& judgement,
                      const Tactic& tactic, const Line& line) {
    const Language& language = say.language;
    const BoardPiece target = tactic.target;
    const bool needs_square = target && target.type != Queen && target.type != King &&
                              target.square != judgement.move().destination();
    return language.sentence(
        english,
        {{"side", say.side(judgement.mover())},
         {"moved", one_of(language, piece_at(judgement.position, judgement.move().from()).type)},
         {"taken", one_of(language, judgement.position.captured_by(judgement.move()))},
         {"target", needs_square ? language.noun("{piece} on {square}",
                                                 {{"piece", say.the(target.type)},
                                                  {"square", square_name(target.square)}})
                                 : say.the(target.type)},
         {"motif", say.motif(tactic)},
         {"striker",
          piece_name(language,
                     piece_at(judgement.position, judgement.best.moves.front().from()).type)},
         {"reply", blow_of(say, line, tactic)},
         {"prize", spoils_of(say, line)}});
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

}  // namespace

Noun spoils_of(const CoachPhrases& say, const Line& line) {
    const Noun whole = line.size() > 0 ? say.prize(line) : Noun();
    const auto won = [&](PieceType type) { return line.pieces_won_before(line.size(), type); };
    const auto one = [&](PieceType type) { return one_of(say.language, type); };
    const int minors = won(Knight) + won(Bishop);
    const Noun counted = whole.empty() ? say.language.noun("material") : whole;
    if (won(Queen) != 0) {
        return counted;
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
    return counted;
}

std::string misdeed_text(const CoachPhrases& say, const Judgement& fault, const Misdeed& misdeed) {
    // The review asks only the listener for better moves, so the other side's may be named.
    const bool names_move =
        say.listener == ~fault.mover() &&
        (misdeed.kind == MisdeedKind::MissedBlow || misdeed.kind == MisdeedKind::FellShort);
    const char* english = misdeed.is_concrete()
                              ? mark_tr("{side} missed {reply}, which would have won {prize}")
                              : mark_tr("{side} missed {reply}");
    return deed_with(say, names_move ? english : misdeed_wording(misdeed), fault, misdeed.tactic,
                     misdeed.line);
}

std::string feat_text(const CoachPhrases& say, const Judgement& move, const Line& harvest) {
    return deed_with(say, praised_deed(*move.praise, harvest.size() > 0), move, move.praise->tactic,
                     harvest);
}

}  // namespace ferz
