#include "text/coach_faults.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/claims.hpp"
#include "notation/letters.hpp"
#include "text/coach_better.hpp"
#include "text/coach_causes.hpp"
#include "text/coach_mates.hpp"

namespace ferz {
namespace {

struct FlawWording {
    Motif motif;
    const char* english;
};

// {piece} is the one that moved. {target} and {other} are the roles of a Tactic.
constexpr std::array flaw_wordings{
    FlawWording{Motif::WentBack, mark_tr("{side} moved {piece} back, and lost time")},
    FlawWording{Motif::MovedAgain,
                mark_tr("{side} moved {piece} again, while {other} had not come out yet")},
    FlawWording{Motif::EarlyQueen,
                mark_tr("{side} brought the queen out early, before the knights and bishops")},
    FlawWording{
        Motif::SlowPawnMove,
        mark_tr("{side} spent a move on a pawn at the side, while {other} had not come out yet")},
    FlawWording{Motif::EmptyCheck,
                mark_tr("{side} gave a check that only gets {piece} chased away")},
    FlawWording{Motif::IdleCheck,
                mark_tr("{side} gave a check that leads nowhere, since the king just steps away")},
    FlawWording{Motif::LostCastling, mark_tr("{side} moved {piece} and gave up castling")},
    FlawWording{Motif::WeakShelter, mark_tr("{side} loosened the pawns that shelter the king")},
    FlawWording{
        Motif::KingWalk,
        mark_tr("{side} brought the king into the open, with the enemy queen still on the board")},
    FlawWording{Motif::KingAway,
                mark_tr("{side} took the king away from the pawns, where it was needed")},
    FlawWording{
        Motif::WeakSquare,
        mark_tr(
            "{side} gave up the square {square} for good, and an enemy {guest} can settle there")},
    FlawWording{Motif::SpoilsPawns,
                mark_tr("{side} took with the pawn and got doubled, isolated pawns")},
    FlawWording{
        Motif::TradeWhenBehind,
        mark_tr("{side} traded pieces while behind in material, which helps the other side")},
    FlawWording{Motif::TradeEndsAttack,
                mark_tr("{side} let the queens be traded, and so gave up the attack")},
    FlawWording{Motif::WorseEnding,
                mark_tr("{side} let the queens be traded, and the ending favours the other side")},
    FlawWording{Motif::BishopPair,
                mark_tr("{side} traded a bishop for a knight, and gave up the pair of bishops")},
    FlawWording{Motif::HelpfulTrade,
                mark_tr("{side} started a trade that brings {target} into play")},
    FlawWording{Motif::LeftToTrade,
                mark_tr("{side} let {other} be traded off, and it was worth keeping")},
    FlawWording{Motif::ShutIn, mark_tr("{side} shut in {other}, which has almost nowhere to go")},
    FlawWording{
        Motif::RimKnight,
        mark_tr("{side} put the knight on the edge of the board, where it reaches few squares")},
    FlawWording{Motif::Passivity,
                mark_tr("{side} moved {piece} to a square where it does far less")},
};

struct SlipWording {
    Slip slip;
    const char* english;
};

// The reply simply takes {victim} with {taker}. {moved} is the piece that moved, and {taken} what
// it took. The last row serves any slip that has none.
constexpr std::array capture_wordings{
    SlipWording{Slip::MovedIntoAttack,
                mark_tr("{side} put {own} under attack, and {taker} takes it.")},
    SlipWording{Slip::MovedIntoAttack, mark_tr("{victim} is not safe: {taker} takes it.")},
    SlipWording{
        Slip::BadCapture,
        mark_tr("{side} took {taken}, but it was defended, and {taker} takes {victim} in return.")},
    SlipWording{Slip::HadToMove, mark_tr("{taker} attacks {victim}, so it had to move.")},
    SlipWording{Slip::LeftUnderAttack,
                mark_tr("{side} left {own} under attack, and {taker} takes it.")},
    SlipWording{Slip::LeftUnderAttack,
                mark_tr("{victim} was already under attack, and now {taker} takes it.")},
    SlipWording{Slip::CounterAttack,
                mark_tr("The counter-attack does not save {victim}: {taker} takes it anyway.")},
    SlipWording{Slip::LeftItsPost,
                mark_tr("{moved} was guarding {victim}, and now {taker} takes it.")},
    SlipWording{Slip::CutOffDefender,
                mark_tr("{moved} cuts {victim} off from a defender, and {taker} takes it.")},
    SlipWording{Slip::OpenedLine,
                mark_tr("{moved} was shielding {victim}, and now {taker} takes it.")},
    SlipWording{Slip::NothingInReturn, mark_tr("{taker} takes {victim}. The better move loses it "
                                               "too, but gets a {return} for it.")},
    SlipWording{Slip::LostAnyway, mark_tr("{taker} takes {victim}. The better move loses it too, "
                                          "but keeps more play.")},
    SlipWording{Slip::None, mark_tr("Now {taker} takes {victim}.")},
};

// What let the reply in, as a sentence that comes before it. The reply is by {foe} and goes to
// {square}, where it may take {victim}.
constexpr std::array slip_wordings{
    SlipWording{Slip::IgnoredThreat, mark_tr("{side} did not stop the threat.")},
    SlipWording{Slip::IgnoredThreat,
                mark_tr("There was a threat, and this move does not stop it.")},
    SlipWording{Slip::LeftUnderAttack, mark_tr("{hanging} is still under attack.")},
    SlipWording{Slip::GrabbedInstead, mark_tr("{side} took {taken}, but overlooked the threat.")},
    SlipWording{Slip::Bait, mark_tr("Taking {taken} was too greedy.")},
    SlipWording{Slip::GaveUpSquare, mark_tr("{moved} no longer covers {square}.")},
    SlipWording{Slip::LeftItsPost, mark_tr("{moved} was guarding {victim}.")},
    SlipWording{Slip::OpenedLine, mark_tr("The move opens a line for {foe}.")},
    SlipWording{Slip::WrongCapture, mark_tr("That is the wrong way to take.")},
    SlipWording{Slip::WrongEscape, mark_tr("That is the wrong answer to the check.")},
    SlipWording{Slip::WrongDefence, mark_tr("{moved} had to move, but not there.")},
    SlipWording{Slip::None, nullptr},
};

const char* slip_wording(std::span<const SlipWording> table, Slip slip, const Position& position) {
    std::vector<const char*> wordings;
    for (const SlipWording& row : table) {
        if (row.slip == slip) {
            wordings.push_back(row.english);
        }
    }
    return wordings.empty() ? table.back().english : wording_for(position, wordings);
}

// Any sentence about the reply.
std::string reply_sentence(const CoachPhrases& say, const Judgement& judgement, const char* english,
                           const ToldPoint& told) {
    const Color mover = judgement.mover();
    const Position& next = told.moves.before(0);
    const Move blow = told.moves.move(0);
    const bool has_victim = next.piece_on(blow.to()) != NoPiece;
    const PieceType taken = judgement.position.captured_by(judgement.move());
    const Line best = judgement.best_line();
    const int sale = best.captures(2) && !best.recaptures(2) ? 2 : (best.captures(0) ? 0 : 2);
    const PieceType sold =
        best.captures(sale) ? best.before(sale).captured_by(best.move(sale)) : NoPieceType;
    const BoardPiece hanging = judgement.hanging;
    return say.language.sentence(
        english,
        {{"side", say.side(mover)},
         {"foe", say.side(~mover)},
         {"moved", say.the(piece_at(judgement.position, judgement.move().from()).type)},
         {"taken", say.the(taken)},
         {"victim", has_victim ? say.piece_on(next, blow.to(), true) : say.the(Pawn)},
         {"return", sold == NoPieceType ? Noun() : piece_name(say.language, sold)},
         {"own", has_victim ? say.piece_on(next, blow.to()) : say.the(Pawn)},
         {"hanging", hanging ? say.piece_on(judgement.position, hanging.square, true) : Noun()},
         {"taker", say.whose(~mover, piece_at(next, blow.from()))},
         {"square", square_name(blow.destination())},
         {"moves", say.moves(told.moves)},
         {"play", say.playing(told.moves)},
         {"point", told.point}});
}

const char* blow_wording(const CoachPhrases& say, const Judgement& judgement, const ToldPoint& told,
                         bool follows_slip) {
    static constexpr std::array in_notation{
        mark_tr("Now {foe} {foe: you=have | other=has} {moves}: {point}."),
        mark_tr("This allows {moves}: {point}.")};
    // The point may name the opponent too, and once is enough.
    if (told.point.find(say.side(~judgement.mover()).text()) != std::string::npos) {
        return in_notation.back();
    }
    if (!say.notation) {
        return mark_tr("Now {foe} can {play}: {point}.");
    }
    return follows_slip ? in_notation.front() : wording_for(judgement.position, in_notation);
}

std::string losses_text(const CoachPhrases& say, Color loser, const Noun& prize,
                        const std::string& moves) {
    if (prize.empty()) {
        return {};
    }
    return say.language.sentence(
        moves.empty() ? mark_tr("{side} {side: you=lose | other=loses} {prize}.")
                      : mark_tr("After {moves} {side} {side: you=lose | other=loses} {prize}."),
        {{"side", say.side(loser)}, {"prize", prize}, {"moves", moves}});
}

// A club player sees that a king or a pawn takes back, and that a rook is worth more than a knight.
bool is_deliberate_offer(const Judgement& judgement, const Cause& cause) {
    constexpr int seeing_rating = 1600;
    const Tactic& capture = cause.tactic;
    const bool gives_exchange =
        capture.target.type == Rook && judgement.position.captured_by(judgement.move()) != Pawn;
    const bool is_offer =
        cause.slip == Slip::BadCapture || (cause.slip == Slip::MovedIntoAttack &&
                                           judgement.position.after(judgement.move()).in_check());
    return is_offer && judgement.rating >= seeing_rating && capture.target.type != Queen &&
           capture.target.type != Pawn &&
           (capture.actor.type == King || capture.actor.type == Pawn || gives_exchange);
}

std::string capture_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause) {
    const Line reply = judgement.reply_line();
    const Line shown = shown_part(reply, cause.tactic, judgement.rating);
    const ToldPoint told = told_cause(say, judgement, cause);
    const std::optional<Temptation>& temptation = judgement.temptation;
    if (is_deliberate_offer(judgement, cause)) {
        return as_paragraph(
            {reply_sentence(say, judgement,
                            mark_tr("The sacrifice does not work: {taker} takes {victim}, and "
                                    "{side} {side: you=get | other=gets} too little for it."),
                            told),
             temptation ? temptation_text(say, judgement, *temptation) : ""});
    }
    const std::string lead = reply_sentence(
        say, judgement, slip_wording(capture_wordings, cause.slip, judgement.position), told);
    const Cause* means = means_of(judgement, cause);
    if (means != nullptr && means->tactic.ply == 0 && means->tactic.motif == Motif::PinnedGuard &&
        cause.tactic.motif != Motif::CheaperAttacker) {
        return as_paragraph({lead, point_text(say, reply, means->tactic) + '.'});
    }
    if (temptation && temptation->takes_piece() &&
        worth(cause.tactic.target.type) <= worth(cause.tactic.actor.type)) {
        return as_paragraph({lead, temptation_text(say, judgement, *temptation)});
    }
    if (cause.slip == Slip::NothingInReturn || cause.slip == Slip::LostAnyway) {
        return lead;
    }
    if (cause.aside.length > 0 && shown.size() == 1) {
        return as_paragraph({lead, aside_text(say, judgement, cause)});
    }
    const bool is_outnumbered =
        cause.tactic.motif == Motif::Exchange && !reply.recaptures(0) &&
        is_guarded(reply.before(0), reply.move(0).to(), reply.move(0).from());
    const Line exchange = up_to_last_capture(shown);
    const std::string moves = say.notation && exchange.size() > 1 && exchange.size() <= 5
                                  ? say.moves(exchange).text()
                                  : std::string();
    const bool is_whole_piece = shown.gain_before(shown.size()) >= worth(cause.tactic.target.type);
    if (is_outnumbered && (moves.empty() || told.prize.empty())) {
        return as_paragraph(
            {lead,
             is_whole_piece || told.prize.empty()
                 ? say.language.tr("There are more attackers on that square than defenders.")
                 : say.language.sentence(
                       "There are too few defenders, so the trades there cost {side} {prize}.",
                       {{"side", say.side(judgement.mover())}, {"prize", told.prize}})});
    }
    // What is lost in the end may be another piece than the one that is taken first.
    if (moves.empty() && shown.size() > 1 && !told.prize.empty() && cause.tactic.target &&
        shown.pieces_won_before(shown.size(), cause.tactic.target.type) <= 0) {
        return as_paragraph(
            {lead,
             say.language.sentence(
                 "When the captures are over, {side} {side: you=have | other=has} lost {prize}.",
                 {{"side", say.side(judgement.mover())}, {"prize", told.prize}})});
    }
    return as_paragraph(
        {lead, shown.size() > 1 ? losses_text(say, judgement.mover(), told.prize, moves) : ""});
}

const char* outcome_wording(const Tactic& tactic) {
    switch (tactic.motif) {
        case Motif::Stalemate:
            return tactic.length == 0
                       ? mark_tr(
                             "This is stalemate: no legal move and no check, so the game is drawn.")
                       : mark_tr("This leads to stalemate, and so to a draw.");
        case Motif::Repetition:
            return mark_tr("The position comes for the third time, so a draw can be claimed.");
        case Motif::FiftyMoves:
            return mark_tr(
                "Now there is no time to win: after fifty moves with no capture and no pawn move, "
                "a draw can be claimed.");
        case Motif::PawnEnding:
            return mark_tr("The last pieces are traded, and the pawn ending is lost.");
        default:
            return nullptr;
    }
}

std::string reply_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause,
                       bool names_move) {
    if (const char* outcome = outcome_wording(cause.tactic)) {
        return say.language.tr(outcome);
    }
    if (is_plain_capture(cause.tactic.motif)) {
        return capture_text(say, judgement, cause);
    }
    if (names_second_move(say, cause.tactic)) {
        return names_move ? answer_text(say, judgement) : "";
    }
    const ToldPoint told = told_cause(say, judgement, cause, true);
    std::string more = is_worth_telling(judgement.temptation, cause.tactic)
                           ? temptation_text(say, judgement, *judgement.temptation)
                           : "";
    more = more.empty() ? sequel_text(say, judgement, cause) : more;
    if (more.empty() && cause.tactic.motif == Motif::MateThreat && !told.prize.empty()) {
        more =
            say.language.sentence("It costs {side} {prize} to stop it.",
                                  {{"side", say.side(judgement.mover())}, {"prize", told.prize}});
    }
    more = more.empty() ? losses_text(say, judgement.mover(), told.prize, told.rest) : more;
    // A threat of a threat is too much to follow, and so is a threat of several moves.
    const bool is_only_threat =
        (cause.tactic.motif == Motif::MateThreat || told.moves.size() > 3) &&
        was_threatened(cause.slip) && cause.slip != Slip::LeftUnderAttack;
    const bool was_coming =
        is_mating(cause.tactic.motif) && judgement.best.score <= -lowest_mate_score;
    const bool is_main = &cause == judgement.causes.data();
    more = more.empty() && is_main ? aside_text(say, judgement, cause) : more;
    if (!names_move) {
        return as_paragraph(
            {reply_sentence(say, judgement,
                            mark_tr("There is a strong answer with {taker}: {point}."), told),
             more});
    }
    const char* slip =
        slip_wording(slip_wordings, is_only_threat ? Slip::None : cause.slip, judgement.position);
    return as_paragraph(
        {slip != nullptr ? reply_sentence(say, judgement, slip, told) : "",
         is_mating(cause.tactic.motif)
             ? allowed_mate_text(say, judgement.reply_line(), cause.tactic)
             : reply_sentence(say, judgement, blow_wording(say, judgement, told, slip != nullptr),
                              told),
         more, was_coming ? say.language.tr("Mate could only be put off.") : ""});
}

bool is_exact_ending(const Position& position) {
    constexpr int most_men = 4;
    return count(position.occupied()) <= most_men;
}

// With so few men the scores come from a table, so the result is known, and how long it takes.
std::string exact_stakes(const CoachPhrases& say, const Judgement& judgement) {
    const Score best = judgement.best.score;
    const Score played = judgement.played.score;
    if (!is_exact_ending(judgement.position)) {
        return {};
    }
    if (best >= lowest_mate_score && played <= 0) {
        return played == 0
                   ? say.language.plural("This was a win in {} move, and now it is a draw.",
                                         "This was a win in {} moves, and now it is a draw.",
                                         moves_to_mate(best))
                   : say.language.plural("This was a win in {} move, and now it is lost.",
                                         "This was a win in {} moves, and now it is lost.",
                                         moves_to_mate(best));
    }
    return best == 0 && played <= -lowest_mate_score
               ? say.language.tr("This was a draw, and this very move loses it.")
               : "";
}

// That the move turns a win into a draw, or a draw into a loss. Empty for any other.
std::string stakes_text(const CoachPhrases& say, const Judgement& judgement) {
    constexpr Score decisive = 400;
    constexpr Score level = 30;
    const auto is_drawn = [](Score score) { return std::abs(score) <= level; };
    if (std::string exact = exact_stakes(say, judgement); !exact.empty()) {
        return exact;
    }
    if (judgement.best.score >= decisive && is_drawn(judgement.played.score)) {
        return say.language.tr("This lets the win slip.");
    }
    return is_drawn(judgement.best.score) && judgement.played.score <= -decisive
               ? say.language.tr("Until this move the game could be held.")
               : "";
}

// It was explained a move ago, so it is only recalled.
std::string repeated_text(const CoachPhrases& say, const Judgement& judgement) {
    const Cause& cause = judgement.causes.front();
    const ToldPoint told = told_cause(say, judgement, cause);
    const Position& position = told.moves.before(0);
    const bool is_capture = is_plain_capture(cause.tactic.motif);
    const char* english = mark_tr("The same threat of {moves} still stands: {point}.");
    if (cause.missed) {
        english = is_capture
                      ? mark_tr("The same chance was still there: {side} could win {victim}.")
                      : mark_tr("{side} missed {moves} again: {point}.");
    } else if (is_capture) {
        english = mark_tr("The same threat still stands: {taker} can take {victim}.");
    }
    const BoardPiece taker = piece_at(position, told.moves.move(0).from());
    return as_paragraph(
        {say.language.sentence(
             english,
             {{"side", say.side(judgement.mover())},
              {"moves", say.moves(told.moves)},
              {"point", told.point},
              {"taker", say.whose(position.side_to_move(), taker)},
              {"victim",
               is_capture ? say.piece_on(position, cause.tactic.target.square, true) : Noun()}}),
         cause.missed || !(is_capture || say.notation) ? "" : better_text(say, judgement)});
}

}  // namespace

std::string flaw_text(const CoachPhrases& say, const Judgement& judgement, const Tactic& flaw) {
    const Position next = judgement.position.after(judgement.move());
    const auto named = [&](BoardPiece role) {
        return role && piece_at(next, role.square) == role ? say.piece_on(next, role.square)
                                                           : Noun();
    };
    return say.language.sentence(
        std::ranges::find(flaw_wordings, flaw.motif, &FlawWording::motif)->english,
        {{"side", say.side(judgement.mover())},
         {"piece", say.the(flaw.actor.type)},
         {"target", named(flaw.target)},
         {"other", named(flaw.other)},
         {"guest", flaw.target ? piece_name(say.language, flaw.target.type) : Noun()},
         {"square", flaw.target ? square_name(flaw.target.square) : ""}});
}

std::string damage_text(const CoachPhrases& say, const Judgement& judgement) {
    const Cause* main = judgement.first_cause(false);
    if (main == nullptr || !is_flaw(main->tactic.motif)) {
        return main == nullptr ? "" : capitalized(reply_text(say, judgement, *main, true));
    }
    // A flaw is shown by what the reply makes of it.
    const Cause* reply = told_reply(judgement);
    return as_paragraph({flaw_text(say, judgement, main->tactic) + '.',
                         reply != nullptr ? reply_text(say, judgement, *reply, true) : ""});
}

std::string fault_text(const CoachPhrases& say, const Judgement& judgement) {
    if (judgement.causes.empty()) {
        return as_paragraph({stakes_text(say, judgement),
                             say.notation ? answer_text(say, judgement) : "",
                             better_text(say, judgement)});
    }
    if (judgement.repeats) {
        return repeated_text(say, judgement);
    }
    const Cause& main = judgement.causes.front();
    const Motif motif = main.tactic.motif;
    // A loss of material or a mate speaks for itself.
    const bool is_quiet = is_positional(motif) || motif == Motif::Promotion ||
                          motif == Motif::Zugzwang || motif == Motif::Material;
    const bool hears_reply = !main.missed && !is_flaw(motif) && !is_plain_capture(motif) &&
                             outcome_wording(main.tactic) == nullptr;
    const Cause* reply = told_reply(judgement);
    std::string first =
        reply != nullptr ? reply_text(say, judgement, *reply, say.notation || hears_reply) : "";
    std::string second = say.notation || !hears_reply ? better_text(say, judgement)
                                                      : unnamed_better_text(say, judgement);
    // A missed combination is the news, unless a piece is simply lost as well.
    if (main.missed && !is_positional(motif) && reply != nullptr &&
        !is_plain_capture(reply->tactic.motif) && reply->slip == Slip::None) {
        std::swap(first, second);
    }
    return as_paragraph({is_quiet ? stakes_text(say, judgement) : "",
                         is_flaw(motif) ? flaw_text(say, judgement, main.tactic) + '.' : "", first,
                         second});
}

std::string answer_text(const CoachPhrases& say, const Judgement& judgement) {
    const Line reply = judgement.shown_reply();
    return reply.size() == 0
               ? ""
               : say.language.sentence(
                     "The strongest answer is {moves}.",
                     {{"moves", say.moves(judgement.is_fault() && judgement.causes.empty()
                                              ? reply
                                              : reply.first(1))}});
}

}  // namespace ferz
