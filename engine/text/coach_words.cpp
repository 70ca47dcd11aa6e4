#include "text/coach_words.hpp"

#include "analysis/openings.hpp"
#include "notation/letters.hpp"
#include "rules/move_generation.hpp"
#include "text/coach_faults.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

std::string why_no_mate(const CoachPhrases& say, const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    const Position& position = reply.before(0);
    if (!position.in_check() || reply.size() == 0) {
        return say.language.tr("That is not check, so it cannot be mate.");
    }
    return say.language.sentence(
        "That is check, but not mate: {side} can {action}.",
        {{"side", say.side(reply.attacker())}, {"action", say.action(position, reply.move(0))}});
}

std::string better_move_text(const CoachPhrases& say, const Judgement& judgement) {
    const Cause* missed = judgement.first_cause(true);
    return say.language.format(
        "It was better to {}.",
        say.plan(judgement.best_line(), missed != nullptr ? missed->tactic : Tactic{}));
}

std::string book_text(const Language& language, const Judgement& judgement) {
    const std::optional<BookMove> book = book_move(judgement.position, judgement.move());
    return book ? language.format("A book move: {}.", opening_name(language, book->opening)) : "";
}

}  // namespace

std::string CoachWords::moves(Position position, std::span<const Move> line) const {
    std::string text;
    for (const Move move : line) {
        const bool is_white = position.side_to_move() == White;
        if (is_white || text.empty()) {
            text += fmt::format("{}{}{}", text.empty() ? "" : " ", position.fullmove_number(),
                                is_white ? "." : "...");
        } else {
            text += ' ';
        }
        text += to_san(position, move, letters_);
        position.play(move);
    }
    return text;
}

std::string CoachWords::played(const Position& position, Move move) const {
    const CoachPhrases say{language_, listener_};
    const Color mover = position.side_to_move();
    if (move.is_null() || move.is_castling()) {
        return capitalized(language_.sentence(
            move.is_null() ? mark_tr("{side} passed.") : mark_tr("{side} castled."),
            {{"side", say.side(mover)}}));
    }
    const Noun piece = say.the(piece_at(position, move.from()).type);
    if (const BoardPiece victim = piece_at(position, move.to())) {
        return capitalized(language_.sentence(
            "{side} took {victim} with {piece}.",
            {{"side", say.side(mover)}, {"victim", say.whose(~mover, victim)}, {"piece", piece}}));
    }
    return capitalized(language_.sentence(
        "{side} moved {piece} to {square}.",
        {{"side", say.side(mover)}, {"piece", piece}, {"square", square_name(move.to())}}));
}

std::string CoachWords::comment(const Judgement& judgement) const {
    if (judgement.is_fault()) {
        return explain_and_correct(judgement);
    }
    return judgement.book && !judgement.praise ? book_text(language_, judgement)
                                               : praise(judgement);
}

std::string CoachWords::explain(const Judgement& judgement) const {
    const CoachPhrases say{language_, listener_};
    if (judgement.causes.empty()) {
        const std::string answer = answer_text(say, judgement);
        return answer.empty() ? better_move_text(say, judgement) : answer;
    }
    const Cause& cause = judgement.causes.front();
    return cause.missed ? missed_text(say, judgement, cause) : allowed_text(say, judgement, cause);
}

std::string CoachWords::explain_and_correct(const Judgement& judgement) const {
    const CoachPhrases say{language_, listener_};
    const Cause* allowed = judgement.first_cause(false);
    if (judgement.causes.empty()) {
        return as_paragraph({stakes_text(say, judgement), answer_text(say, judgement),
                             better_move_text(say, judgement)});
    }
    // A loss of material or a mate speaks for itself.
    const Cause& main = judgement.causes.front();
    const bool is_quiet = is_positional(main.tactic.motif) || main.tactic.motif == Motif::Promotion;
    const std::string stakes = is_quiet ? stakes_text(say, judgement) : "";
    if (!main.missed) {
        return as_paragraph({stakes, explain(judgement), better_move_text(say, judgement)});
    }
    // One idea at a time, unless the move gives away as much as it misses.
    const Motif gravest = is_mating(main.tactic.motif) ? Motif::Mate : Motif::CheaperAttacker;
    const bool is_grave =
        allowed != nullptr && allowed->tactic.length == 1 && allowed->tactic.motif <= gravest;
    return as_paragraph({is_grave ? allowed_text(say, judgement, *allowed) : stakes,
                         missed_text(say, judgement, main)});
}

std::string CoachWords::consequence(const Judgement& judgement) const {
    const CoachPhrases say{language_, listener_};
    if (judgement.praise) {
        return praise(judgement);
    }
    if (!judgement.is_fault()) {
        const char* verdict = judgement.is_good_enough()
                                  ? language_.tr("That is a good move.")
                                  : language_.tr("That is playable, but there is a better move.");
        return as_paragraph({verdict, answer_text(say, judgement)});
    }
    const Cause* allowed = judgement.first_cause(false);
    const Cause* missed = judgement.first_cause(true);
    const bool is_stalemate = allowed != nullptr && allowed->tactic.motif == Motif::Stalemate;
    if (judgement.best.score == mate_in(1) && !is_stalemate) {
        return why_no_mate(say, judgement);
    }
    if (allowed != nullptr) {
        return allowed_text(say, judgement, *allowed);
    }
    const bool misses_mate = missed != nullptr && is_mating(missed->tactic.motif);
    return as_paragraph({misses_mate ? language_.tr("That lets the quickest mate slip.")
                                     : language_.tr("There is something stronger."),
                         answer_text(say, judgement)});
}

std::string CoachWords::praise(const Judgement& judgement) const {
    if (!judgement.praise) {
        return {};
    }
    const CoachPhrases say{language_, listener_};
    const Color mover = judgement.mover();
    const Noun side = say.side(mover);
    const Tactic& tactic = judgement.praise->tactic;
    const Line line = judgement.played_line();
    switch (judgement.praise->merit) {
        case Merit::Sacrifice: {
            const Noun piece = say.own(mover, piece_at(line.after(0), judgement.move().to()));
            return is_mating(tactic.motif)
                       ? capitalized(language_.sentence("{side} sacrificed {piece} to {purpose}.",
                                                        {{"side", side},
                                                         {"piece", piece},
                                                         {"purpose", say.purpose(line, tactic)}}))
                       : capitalized(language_.sentence(
                             "{side} sacrificed {piece}, and rightly: it is the strongest move.",
                             {{"side", side}, {"piece", piece}}));
        }
        case Merit::Mate:
        case Merit::Tactic:
            return tactic.length == 1 && is_mating(tactic.motif)
                       ? capitalized(language_.sentence(
                             "{side} gave mate with {piece}.",
                             {{"side", side}, {"piece", say.the(tactic.actor.type)}}))
                       : as_paragraph(
                             {capitalized(language_.sentence(
                                  "{side} found a way to {purpose}.",
                                  {{"side", side}, {"purpose", say.purpose(line, tactic)}})),
                              judgement.previous.captured == NoPieceType
                                  ? say.outcome(judgement.shown_praised(), tactic)
                                  : ""});
        case Merit::OnlyMove:
            return capitalized(language_.sentence(
                "{side} found the only good move: any other is much worse.", {{"side", side}}));
        case Merit::Punishes:
            if (tactic.motif == Motif::HangingPiece) {
                return capitalized(language_.sentence(
                    "{side} took the undefended {piece}.",
                    {{"side", side}, {"piece", piece_name(language_, tactic.target.type)}}));
            }
            return capitalized(
                language_.sentence("{side} took {victim} with {piece}, a capture that pays.",
                                   {{"side", side},
                                    {"victim", say.whose(~mover, tactic.target)},
                                    {"piece", say.the(tactic.actor.type)}}));
        case Merit::ParriesThreat:
            return is_mating(tactic.motif)
                       ? capitalized(language_.sentence("{side} stopped the threat of mate in one.",
                                                        {{"side", side}}))
                       : capitalized(
                             language_.sentence("{side} saw the attack on {piece}, and saved {it}.",
                                                {{"side", side},
                                                 {"piece", say.own(mover, tactic.target)},
                                                 {"it", say.it(tactic.target.type)}}));
    }
    return {};
}

std::string CoachWords::describe(const Line& line, const Tactic& tactic) const {
    const CoachPhrases say{language_, listener_};
    if (tactic.motif == Motif::Mate || line.size() == 0) {
        return {};
    }
    const std::string outcome = say.outcome(shown_part(line, tactic, assumed_rating), tactic);
    const std::string point = say.purpose(line, tactic);
    if (point.empty() && outcome.empty()) {
        return language_.format("The idea is to {}.", say.action(line.before(0), line.move(0)));
    }
    return as_paragraph(
        {point.empty() ? "" : language_.format("The idea is to {}.", point), outcome});
}

std::string CoachWords::describe(const Threat& threat) const {
    const CoachPhrases say{language_, listener_};
    const Line& line = threat.line;
    const Color attacker = line.attacker();
    if (is_plain_capture(threat.tactic.motif)) {
        return capitalized(language_.sentence(
            "{piece} attacks {victim}.",
            {{"piece", say.whose(attacker, piece_at(line.before(0), line.move(0).from()))},
             {"victim", say.whose(~attacker, threat.tactic.target)}}));
    }
    return as_paragraph(
        {language_.sentence(
             "{side} {side: you=threaten | other=threatens} to {plan}.",
             {{"side", say.side(attacker)}, {"plan", say.plan(line, threat.tactic)}}),
         say.outcome(shown_part(line, threat.tactic, assumed_rating), threat.tactic)});
}

}  // namespace ferz
