#include "text/coach_faults.hpp"

#include <algorithm>
#include <array>

namespace ferz {
namespace {

// Each sentence may name the {side} that moved, its {piece}, the tactic's {target}, and the {other}
// piece, which {own} names as the mover's own.
struct FlawSentence {
    Motif motif;
    const char* english;
};

constexpr std::array flaw_sentences{
    FlawSentence{Motif::WentBack, mark_tr("{side} moved {piece} back, and lost time.")},
    FlawSentence{Motif::MovedAgain,
                 mark_tr("{side} moved {piece} again, while {other} has not come out yet.")},
    FlawSentence{Motif::EarlyQueen,
                 mark_tr("{side} brought {piece} out early, before the knights and bishops.")},
    FlawSentence{Motif::SlowPawnMove,
                 mark_tr("{side} spent a move on a pawn at the side, while {other} has not come "
                         "out yet.")},
    FlawSentence{Motif::LostCastling, mark_tr("{side} moved {piece} and can no longer castle.")},
    FlawSentence{Motif::WeakShelter,
                 mark_tr("{side} moved a pawn that sheltered the king, with the enemy queen still "
                         "on the board.")},
    FlawSentence{Motif::KingWalk,
                 mark_tr("{side} brought {piece} into the open, with the enemy queen still on the "
                         "board.")},
    FlawSentence{Motif::TradeWhenBehind,
                 mark_tr("{side} traded pieces while behind in material, which makes the win "
                         "easier for the other side.")},
    FlawSentence{Motif::BishopPair,
                 mark_tr("{side} traded a bishop for a knight, and gave up the pair of bishops.")},
    FlawSentence{Motif::HelpfulTrade,
                 mark_tr("{side} started a trade that brings {target} into play.")},
    FlawSentence{Motif::ShutIn, mark_tr("{side} shut in {own}, which has almost nowhere to go.")},
    FlawSentence{
        Motif::RimKnight,
        mark_tr("{side} put {piece} on the edge of the board, where it reaches few squares.")},
    FlawSentence{Motif::Passivity,
                 mark_tr("{side} moved {piece} to a square where it does far less.")},
};

std::string flaw_text(const CoachPhrases& say, Color mover, const Tactic& flaw) {
    const auto* sentence = std::ranges::find(flaw_sentences, flaw.motif, &FlawSentence::motif);
    return say.language.sentence(sentence->english, {{"side", say.side(mover)},
                                                     {"piece", say.own(mover, flaw.actor)},
                                                     {"target", say.whose(~mover, flaw.target)},
                                                     {"other", say.whose(mover, flaw.other)},
                                                     {"own", say.own(mover, flaw.other)}});
}

std::string capture_allowed(const CoachPhrases& say, const Judgement& judgement,
                            const Cause& cause) {
    const Language& language = say.language;
    const Position& position = judgement.position;
    const Color mover = judgement.mover();
    const BoardPiece target = cause.tactic.target;
    const Noun side = say.side(mover);
    const Noun taker =
        say.whose(~mover, {cause.tactic.actor.type, judgement.played.moves[1].from()});
    const Noun victim = say.whose(mover, target);
    const Noun own = say.own(mover, target);
    const Noun it = say.it(target.type);
    switch (cause.slip) {
        case Slip::MovedIntoAttack:
            return language.sentence(
                "{side} put {piece} under attack, and {taker} will take {it}.",
                {{"side", side}, {"piece", own}, {"taker", taker}, {"it", it}});
        case Slip::BadCapture:
            return language.sentence(
                "{side} took a {victim}, but {taker} will take {piece} in return.",
                {{"side", side},
                 {"victim", piece_name(language, position.captured_by(judgement.move()))},
                 {"taker", taker},
                 {"piece", victim}});
        case Slip::HadToMove:
            return language.sentence("{piece} attacks {victim}, so {it} had to move.",
                                     {{"piece", taker}, {"victim", victim}, {"it", it}});
        case Slip::LeftUnderAttack:
            return language.sentence(
                "{side} left {piece} under attack, and {taker} will take {it}.",
                {{"side", side}, {"piece", own}, {"taker", taker}, {"it", it}});
        case Slip::LeftItsPost:
            return language.sentence(
                "{side} moved {guard} away from guarding {piece}, and {taker} will take {it}.",
                {{"side", side},
                 {"guard", say.the(piece_at(position, judgement.move().from()).type)},
                 {"piece", own},
                 {"taker", taker},
                 {"it", it}});
        case Slip::CutOffDefender:
            return language.sentence(
                "{side} cut {piece} off from a defender, and {taker} will take {it}.",
                {{"side", side}, {"piece", own}, {"taker", taker}, {"it", it}});
        case Slip::OpenedLine:
            return language.sentence("{side} opened a line, and {taker} will take {victim}.",
                                     {{"side", side}, {"taker", taker}, {"victim", victim}});
        case Slip::NothingInReturn:
            return language.sentence(
                "{taker} will take {victim} for nothing. The better move loses {it} too, "
                "but gets a {piece} in return.",
                {{"taker", taker},
                 {"victim", victim},
                 {"it", it},
                 {"piece", piece_name(language, judgement.best_line().before(2).captured_by(
                                                    judgement.best.moves[2]))}});
        default:
            return language.sentence("{taker} will take {victim}.",
                                     {{"taker", taker}, {"victim", victim}});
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
               ? say.language.sentence("{side} did not stop the threat of mate in one.",
                                       {{"side", say.side(judgement.mover())}})
               : say.language.tr("This allows mate in one.");
}

std::string back_rank_text(const CoachPhrases& say, const Line& line, const Tactic& tactic) {
    return tactic.motif == Motif::BackRankMate
               ? say.language.sentence("{king} is shut in on the back rank by its own pieces.",
                                       {{"king", say.whose(~line.attacker(), tactic.target)}})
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
        lead =
            say.language.sentence("{side} did not stop the threat.", {{"side", say.side(mover)}});
    }
    return as_paragraph(
        {lead,
         say.language.sentence("Now {side} can {plan}.",
                               {{"side", say.side(~mover)}, {"plan", say.plan(reply, tactic)}}),
         back_rank_text(say, reply, tactic), say.outcome(shown, tactic)});
}

std::string missed_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    const Language& language = say.language;
    const Tactic& tactic = cause.tactic;
    const Line best = judgement.best_line();
    const std::string plan = say.plan(best, tactic);

    const Color mover = judgement.mover();
    if (takes_back(judgement) && is_plain_capture(tactic.motif)) {
        return as_paragraph(
            {language.sentence("{side} had just taken a {piece}. It was time to {plan}.",
                               {{"side", say.side(~mover)},
                                {"piece", piece_name(language, judgement.previous.captured)},
                                {"plan", plan}})});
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
        {language.sentence("{side} missed a chance to {plan}.",
                           {{"side", say.side(mover)}, {"plan", plan}}),
         is_free ? language.sentence("Nothing defends {it}.", {{"it", say.it(tactic.target.type)}})
                 : outcome,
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
