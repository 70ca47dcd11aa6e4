#include "text/coach_faults.hpp"

#include <algorithm>

namespace ferz {
namespace {

// In each sentence {0} is the mover, {1} the piece that moved, {2} the tactic's target, and {3}
// its other piece, which {4} names as the mover's own.
struct FlawSentence {
    Motif motif;
    const char* english;
};

constexpr std::array flaw_sentences{
    FlawSentence{Motif::WentBack, mark_tr("{0} moved {1:a} back, and lost time.")},
    FlawSentence{Motif::MovedAgain,
                 mark_tr("{0} moved {1:i} again, while {3} has not come out yet.")},
    FlawSentence{Motif::EarlyQueen,
                 mark_tr("{0} brought {1:a} out early, before the knights and bishops.")},
    FlawSentence{
        Motif::SlowPawnMove,
        mark_tr("{0} spent a move on a pawn at the side, while {3} has not come out yet.")},
    FlawSentence{Motif::LostCastling, mark_tr("{0} moved {1:i} and can no longer castle.")},
    FlawSentence{
        Motif::WeakShelter,
        mark_tr(
            "{0} moved a pawn that sheltered the king, with the enemy queen still on the board.")},
    FlawSentence{
        Motif::KingWalk,
        mark_tr("{0} brought {1:a} into the open, with the enemy queen still on the board.")},
    FlawSentence{Motif::TradeWhenBehind, mark_tr("{0} traded pieces while behind in material, "
                                                 "which makes the win easier for the other side.")},
    FlawSentence{Motif::BishopPair,
                 mark_tr("{0} traded a bishop for a knight, and gave up the pair of bishops.")},
    FlawSentence{Motif::HelpfulTrade, mark_tr("{0} started a trade that brings {2:a} into play.")},
    FlawSentence{Motif::ShutIn, mark_tr("{0} shut in {4:a}, which has almost nowhere to go.")},
    FlawSentence{Motif::RimKnight,
                 mark_tr("{0} put {1:a} on the edge of the board, where it reaches few squares.")},
    FlawSentence{Motif::Passivity, mark_tr("{0} moved {1:a} to a square where it does far less.")},
};

std::string flaw_text(const CoachPhrases& say, Color mover, const Tactic& flaw) {
    const auto* sentence = std::ranges::find(flaw_sentences, flaw.motif, &FlawSentence::motif);
    return say.language.format(sentence->english, say.side(mover), say.own(mover, flaw.actor),
                               say.whose(~mover, flaw.target), say.whose(mover, flaw.other),
                               say.own(mover, flaw.other));
}

std::string capture_allowed(const CoachPhrases& say, const Judgement& judgement,
                            const Cause& cause) {
    const Language& language = say.language;
    const Position& position = judgement.position;
    const Color mover = judgement.mover();
    const BoardPiece target = cause.tactic.target;
    const char* side = say.side(mover);
    const Noun taker =
        say.whose(~mover, {cause.tactic.actor.type, judgement.played.moves[1].from()});
    const Noun victim = say.whose(mover, target);
    const Noun own = say.own(mover, target);
    const Noun it = say.it(target.type);
    switch (cause.slip) {
        case Slip::MovedIntoAttack:
            return language.format("{0} put {1:a} under attack, and {2} will take {3:a}.", side,
                                   own, taker, it);
        case Slip::BadCapture:
            return language.format(
                "{0} took a {1}, but {2} will take {3:a} in return.", side,
                piece_name(language, position.captured_by(judgement.move()), Case::Accusative),
                taker, victim);
        case Slip::HadToMove:
            return language.format("{0} attacks {1:a}, so {2:a} had to move.", taker, victim, it);
        case Slip::LeftUnderAttack:
            return language.format("{0} left {1:a} under attack, and {2} will take {3:a}.", side,
                                   own, taker, it);
        case Slip::LeftItsPost:
            return language.format(
                "{0} moved {1:a} away from guarding {2:g}, and {3} will take {4:a}.", side,
                say.the(piece_at(position, judgement.move().from()).type), own, taker, it);
        case Slip::CutOffDefender:
            return language.format("{0} cut {1:a} off from a defender, and {2} will take {3:a}.",
                                   side, own, taker, it);
        case Slip::OpenedLine:
            return language.format("{0} opened a line, and {1} will take {2:a}.", side, taker,
                                   victim);
        case Slip::NothingInReturn:
            return language.format(
                "{0} will take {1:a} for nothing. The better move loses {2:a} too, but gets a {3} "
                "in return.",
                taker, victim, it,
                piece_name(language,
                           judgement.best_line().before(2).captured_by(judgement.best.moves[2]),
                           Case::Accusative));
        default:
            return language.format("{0} will take {1:a}.", taker, victim);
    }
}

std::string draw_or_end_text(const CoachPhrases& say, const Tactic& tactic) {
    switch (tactic.motif) {
        case Motif::Stalemate:
            return tactic.length == 0
                       ? say.language.tr(
                             "This is stalemate: no legal move and no check, so the game is drawn.")
                       : say.language.tr("This leads to stalemate, and so to a draw.");
        case Motif::Repetition:
            return say.language.tr(
                "The position comes for the third time, so a draw can be claimed.");
        case Motif::PawnEnding:
            return say.language.tr("The last pieces are traded, and the pawn ending is lost.");
        default:
            return {};
    }
}

std::string mate_allowed(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    if (cause.tactic.length > 1) {
        return {};
    }
    if (judgement.best.score <= -lowest_mate_score) {
        return say.language.tr("This allows mate in one, which could at least be put off.");
    }
    return cause.slip == Slip::IgnoredThreat
               ? say.language.format("{} did not stop the threat of mate in one.",
                                     say.side(judgement.mover()))
               : say.language.tr("This allows mate in one.");
}

std::string back_rank_text(const CoachPhrases& say, const Line& line, const Tactic& tactic) {
    return tactic.motif == Motif::BackRankMate
               ? say.language.format("{} is shut in on the back rank by its own pieces.",
                                     say.whose(~line.attacker(), tactic.target))
               : "";
}

bool takes_back(const Judgement& judgement) {
    const PastMove& previous = judgement.previous;
    return previous.captured != NoPieceType &&
           previous.move.to() == judgement.best.moves.front().to();
}

}  // namespace

std::string allowed_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    const Tactic& tactic = cause.tactic;
    const Color mover = judgement.mover();
    if (is_flaw(tactic.motif)) {
        return as_paragraph({flaw_text(say, mover, tactic)});
    }
    if (std::string text = draw_or_end_text(say, tactic); !text.empty()) {
        return text;
    }
    const Line reply = judgement.reply_line();
    const Line shown = shown_part(reply, tactic, judgement.rating);
    if (is_plain_capture(tactic.motif)) {
        const bool says_it_all = cause.slip == Slip::NothingInReturn ||
                                 (cause.slip == Slip::BadCapture && shown.size() == 1);
        return as_paragraph({capture_allowed(say, judgement, cause),
                             says_it_all ? "" : say.outcome(shown, tactic)});
    }
    std::string lead;
    if (is_mating(tactic.motif)) {
        lead = mate_allowed(say, judgement, cause);
    } else if (cause.slip == Slip::IgnoredThreat) {
        lead = say.language.format("{} did not stop the threat.", say.side(mover));
    }
    return as_paragraph({lead,
                         say.about(~mover, mark_tr("Now {} can {}."),
                                   mark_tr_in("you", "Now {} can {}."), say.plan(reply, tactic)),
                         back_rank_text(say, reply, tactic), say.outcome(shown, tactic)});
}

std::string missed_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    const Language& language = say.language;
    const Tactic& tactic = cause.tactic;
    const Line best = judgement.best_line();
    const std::string plan = say.plan(best, tactic);

    const Color mover = judgement.mover();
    if (takes_back(judgement) && is_plain_capture(tactic.motif)) {
        return as_paragraph({language.format(
            "{} had just taken a {}. It was time to {}.", say.side(~mover),
            piece_name(language, judgement.previous.captured, Case::Accusative), plan)});
    }
    // What the opponent has just taken would have to be set against the gain.
    const std::string outcome =
        takes_back(judgement)
            ? ""
            : say.missed_outcome(shown_part(best, tactic, judgement.rating), tactic);
    if (is_positional(tactic.motif) || tactic.motif == Motif::Material) {
        return as_paragraph({language.format("It was better to {}.", plan), outcome});
    }
    const bool is_free = tactic.motif == Motif::HangingPiece || tactic.motif == Motif::HangingPawn;
    return as_paragraph(
        {language.format("{} missed a chance to {}.", say.side(mover), plan),
         is_free ? language.format("Nothing defends {:a}.", say.it(tactic.target.type)) : outcome,
         back_rank_text(say, best, tactic)});
}

std::string stakes_text(const CoachPhrases& say, const Judgement& judgement) {
    constexpr Score decisive = 400;
    constexpr Score level = 30;
    const auto is_drawn = [](Score score) { return std::abs(score) <= level; };
    if (judgement.best.score >= decisive && is_drawn(judgement.played.score)) {
        return say.language.tr("This lets the win slip.");
    }
    return is_drawn(judgement.best.score) && judgement.played.score <= -decisive
               ? say.language.tr("Until this move the game could be held.")
               : "";
}

std::string answer_text(const CoachPhrases& say, const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    return reply.size() == 0 ? ""
                             : say.language.format("The strongest answer is to {}.",
                                                   say.action(reply.before(0), reply.move(0)));
}

}  // namespace ferz
