#include "text/coach_words.hpp"

#include <algorithm>

#include "analysis/openings.hpp"
#include "notation/letters.hpp"
#include "text/coach_better.hpp"
#include "text/coach_faults.hpp"
#include "text/coach_points.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

std::string why_no_mate(const CoachPhrases& say, const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    const Position& position = reply.before(0);
    if (!position.in_check() || reply.size() == 0) {
        return say.language.tr("There was a mate in one, and this move gives no check.");
    }
    return say.language.sentence(
        "There was a mate in one. This is check, but not mate: {side} can {play}.",
        {{"side", say.side(reply.attacker())}, {"play", say.action(position, reply.move(0))}});
}

// The opening's name, where the move is the one that gives it.
std::string book_text(const Language& language, const Judgement& judgement) {
    const std::optional<BookMove> book = book_move(judgement.position, judgement.move());
    const bool is_news =
        judgement.purposes.empty() || opening_of(judgement.position.after(judgement.move()));
    return book && is_news
               ? language.format("A book move: {}.", opening_name(language, book->opening))
               : "";
}

std::string sacrifice_text(const CoachPhrases& say, const Judgement& judgement) {
    const Line line = judgement.played_line();
    const Tactic& tactic = judgement.praise->tactic;
    const Noun piece =
        piece_name(say.language, piece_at(line.after(0), judgement.move().to()).type);
    const std::string lead =
        say.language.sentence("{side} can afford to give up the {piece}.",
                              {{"side", say.side(judgement.mover())}, {"piece", piece}});
    if (judgement.temptation) {
        return as_paragraph({lead, temptation_text(say, judgement, *judgement.temptation)});
    }
    if (tactic.length == 0 && say.notation && line.size() > 1) {
        return as_paragraph({lead, say.language.sentence(
                                       "After {moves} the play is worth more than the piece.",
                                       {{"moves", say.moves(judgement.shown_praised().from(1))}})});
    }
    if (tactic.length == 0) {
        return as_paragraph(
            {lead, say.language.tr("The play that it brings is worth more than the piece.")});
    }
    const ToldPoint told = told_point(say, line, tactic, judgement.rating);
    const bool has_moves = say.notation && told.moves.size() > 1;
    return as_paragraph(
        {lead,
         has_moves ? say.language.sentence(
                         "After {moves} {point}.",
                         {{"moves", say.moves(told.moves.from(1))}, {"point", told.point}})
                   : told.point + '.',
         winnings_text(say, told)});
}

// The main purpose, and one more if that is of another kind and not a trifle.
std::string purposes_text(const CoachPhrases& say, const Judgement& judgement) {
    constexpr int least_second_weight = 27;
    const Line line = judgement.played_line();
    const Tactic& main = judgement.purposes.front();
    const PieceType moved = piece_at(judgement.position, judgement.move().from()).type;
    if (!is_positional(main.motif) && main.length > 1) {
        const ToldPoint told = told_point(say, line, main, judgement.rating);
        const bool counts_gain = judgement.previous.captured == NoPieceType;
        return as_paragraph({is_mating(main.motif) && told.moves.size() > 1
                                 ? say.language.sentence("After {moves} {point}.",
                                                         {{"moves", say.moves(told.moves.from(1))},
                                                          {"point", told.point}})
                                 : told.point + '.',
                             counts_gain ? winnings_text(say, told) : ""});
    }
    const bool is_theirs = say.listener && say.listener != judgement.mover();
    const Noun actor = is_theirs ? say.whose(judgement.mover(), {moved, NoSquare}) : Noun();
    const std::string first = point_text(say, line, main, actor) + '.';
    const auto second = std::ranges::find_if(judgement.purposes, [&](const Tactic& other) {
        return traits_of(other.motif).purpose != traits_of(main.motif).purpose &&
               traits_of(other.motif).weight >= least_second_weight &&
               (!other.target || other.target != main.target);
    });
    // In a game that is lost, a second virtue would sound like praise.
    constexpr Score lost = -500;
    const bool dwarfs_the_rest = is_plain_capture(main.motif) && main.target.type == Queen;
    if (second == judgement.purposes.end() || judgement.temptation || dwarfs_the_rest ||
        judgement.played.score <= lost) {
        return capitalized(first);
    }
    const bool is_same_piece = first.starts_with((is_theirs ? actor : say.the(moved)).text());
    return as_paragraph(
        {first,
         say.language.sentence(
             "Besides, {point}.",
             {{"point", point_text(say, line, *second, is_same_piece ? say.it(moved) : Noun())}})});
}

}  // namespace

CoachPhrases CoachWords::phrases(int rating) const {
    const bool reads = reads_notation_.value_or(rating >= notation_rating);
    return {language_, listener_, reads ? std::optional(letters_) : std::nullopt};
}

std::string CoachWords::moves(Position position, std::span<const Move> line) const {
    return numbered_moves(position, line, letters_);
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
    if (!judgement.is_fault()) {
        return as_paragraph({purpose(judgement), judgement.book && !judgement.praise
                                                     ? book_text(language_, judgement)
                                                     : ""});
    }
    const bool is_theirs = listener_ && listener_ != judgement.mover();
    return as_paragraph({is_theirs
                             ? language_.sentence("{side} went wrong here.",
                                                  {{"side", phrases(0).side(judgement.mover())}})
                             : "",
                         fault_text(phrases(judgement.rating), judgement)});
}

std::string CoachWords::explain(const Judgement& judgement) const {
    const CoachPhrases say = phrases(judgement.rating);
    if (judgement.causes.empty()) {
        const std::string answer = answer_text(say, judgement);
        return answer.empty() ? better_text(say, judgement) : answer;
    }
    return judgement.causes.front().missed ? better_text(say, judgement)
                                           : damage_text(say, judgement);
}

std::string CoachWords::consequence(const Judgement& judgement) const {
    const CoachPhrases say = phrases(judgement.rating);
    if (judgement.praise) {
        return purpose(judgement);
    }
    if (!judgement.is_fault()) {
        const char* verdict = judgement.is_good_enough()
                                  ? language_.tr("That is a good move.")
                                  : language_.tr("That is playable, but there is a better move.");
        return as_paragraph({verdict, judgement.purposes.empty() ? answer_text(say, judgement)
                                                                 : purpose(judgement)});
    }
    const Cause* allowed = judgement.first_cause(false);
    const Cause* missed = judgement.first_cause(true);
    const bool is_stalemate = allowed != nullptr && allowed->tactic.motif == Motif::Stalemate;
    if (judgement.best.score == mate_in(1) && !is_stalemate) {
        return why_no_mate(say, judgement);
    }
    if (allowed != nullptr) {
        return damage_text(say, judgement);
    }
    const bool misses_mate = missed != nullptr && is_mating(missed->tactic.motif);
    return as_paragraph({misses_mate ? language_.tr("That lets the quickest mate slip.")
                                     : language_.tr("There is something stronger."),
                         answer_text(say, judgement)});
}

std::string CoachWords::purpose(const Judgement& judgement) const {
    const CoachPhrases say = phrases(judgement.rating);
    const std::optional<Praise>& praise = judgement.praise;
    if (praise && praise->merit == Merit::Sacrifice) {
        return sacrifice_text(say, judgement);
    }
    const bool is_only_move = praise && praise->merit == Merit::OnlyMove;
    return as_paragraph(
        {is_only_move ? language_.tr("The only good move.") : "",
         judgement.purposes.empty() ? "" : purposes_text(say, judgement),
         judgement.temptation ? temptation_text(say, judgement, *judgement.temptation) : ""});
}

std::string CoachWords::point(const Line& line, const Tactic& tactic) const {
    if (tactic.length == 0 || line.size() == 0) {
        return {};
    }
    const CoachPhrases say{language_, listener_};
    ToldPoint told = told_point(say, line, tactic, assumed_rating);
    return as_paragraph({told.point + '.', winnings_text(say, told)});
}

std::string CoachWords::describe(const Threat& threat) const {
    const CoachPhrases say{
        language_, listener_,
        reads_notation_.value_or(false) ? std::optional(letters_) : std::nullopt};
    const Line& line = threat.line;
    const Color attacker = line.attacker();
    if (is_plain_capture(threat.tactic.motif)) {
        return capitalized(language_.sentence(
            "{piece} attacks {victim}.",
            {{"piece", say.whose(attacker, piece_at(line.before(0), line.move(0).from()))},
             {"victim", say.whose(~attacker, threat.tactic.target)}}));
    }
    const ToldPoint told = told_point(say, line, threat.tactic, assumed_rating);
    // A gain with no name has no more to it than that.
    if (threat.tactic.motif == Motif::Material && threat.tactic.length == 1) {
        return capitalized(language_.sentence(
            "{side} {side: you=threaten | other=threatens} to {play} and win material.",
            {{"side", say.side(attacker)}, {"play", say.playing(line.first(1))}}));
    }
    return as_paragraph(
        {language_.sentence("{side} {side: you=threaten | other=threatens} to {play}: {point}.",
                            {{"side", say.side(attacker)},
                             {"play", say.playing(told.moves)},
                             {"point", told.point}}),
         winnings_text(say, told)});
}

}  // namespace ferz
