#include "text/coach_phrases.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "notation/letters.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// "the knight", or with a square "the knight on f3". Empty for no piece.
Noun named_piece(const Language& language, TextInContext pattern, PieceType type, Square square) {
    if (type == NoPieceType) {
        return {};
    }
    const Noun piece =
        language.noun_in(pattern.context, pattern.english, {{"piece", piece_name(language, type)}});
    return square == NoSquare ? piece
                              : language.noun("{piece} on {square}",
                                              {{"piece", piece}, {"square", square_name(square)}});
}

constexpr TextInContext the_piece = mark_tr_in("noun", "the {piece}");

// There are too many pawns to name one without its square.
Square square_to_name(BoardPiece piece) {
    return piece.type == Pawn ? piece.square : NoSquare;
}

bool has_twin(const Position& position, Move move) {
    return std::ranges::any_of(legal_moves(position), [&](Move other) {
        return other.to() == move.to() && other.from() != move.from() &&
               position.piece_on(other.from()) == position.piece_on(move.from());
    });
}

// "a rook and two pawns". Empty if that would take more than two names.
Noun haul_of(const Language& language, const Line& line, int sign) {
    constexpr std::array pairs{mark_noun("two pawns"), mark_noun("two knights"),
                               mark_noun("two bishops"), mark_noun("two rooks"),
                               mark_noun("two queens")};
    std::vector<Noun> names;
    for (const PieceType type : {Queen, Rook, Bishop, Knight, Pawn}) {
        const int number = sign * line.pieces_won_before(line.size(), type);
        if (number == 1) {
            names.push_back(language.noun("a {piece}", {{"piece", piece_name(language, type)}}));
        } else if (number == 2) {
            names.push_back(language.noun(pairs[type]));
        } else if (number > 2) {
            return {};
        }
    }
    if (names.size() == 2) {
        return language.noun("{first} and {second}", {{"first", names[0]}, {"second", names[1]}});
    }
    return names.size() == 1 ? names[0] : Noun();
}

// "a rook for a bishop". Empty if the line wins nothing for good, or just takes one piece.
Noun prize_of(const Language& language, const Line& shown, const Tactic& tactic) {
    const int plies = shown.size();
    const bool is_obvious = plies == 1 && shown.gain_before(0) == 0;
    if (is_mating(tactic.motif) || tactic.motif > Motif::Material || tactic.length == 0 ||
        is_obvious || shown.plies_to_win(plies, plies) == 0 || tactic.motif == Motif::Promotion) {
        return {};
    }
    // Where as much can be taken back elsewhere, the board does not show a gain.
    if (shown.end().side_to_move() != shown.attacker() &&
        best_grab(shown.end()).gain >= shown.gain_before(plies)) {
        return {};
    }
    const Noun won = haul_of(language, shown, 1);
    const Noun given = haul_of(language, shown, -1);
    const bool promotes = std::ranges::any_of(
        shown.moves(), [](Move move) { return move.promotion() != NoPieceType; });
    const bool gives_nothing = std::ranges::none_of(
        piece_types, [&](PieceType type) { return shown.pieces_won_before(plies, type) < 0; });
    if (promotes || won.empty() || (given.empty() && !gives_nothing)) {
        return language.noun("material");
    }
    return gives_nothing ? won
                         : language.noun("{won} for {given}", {{"won", won}, {"given", given}});
}

// The attacker's second or third move, if that is the first to take something for good; else 0.
int winning_ply(const Line& line, int length) {
    for (int ply = 0; ply < std::min(length, 5); ply += 2) {
        const int kept = line.gain_before(line.recaptures(ply + 1) ? ply + 2 : ply + 1);
        if (line.captures(ply) && kept > 0) {
            // Named without the capture that it answers, a recapture would sound like the prize.
            const bool ends_a_trade = ply == 4 && line.recaptures(ply);
            return ends_a_trade ? (line.captures(2) ? 2 : 0) : ply;
        }
    }
    return 0;
}

}  // namespace

Noun CoachPhrases::side(Color color) const {
    if (color == listener) {
        return language.noun("you");
    }
    return color == White ? language.noun("White") : language.noun("Black");
}

Noun CoachPhrases::whose(Color owner, BoardPiece piece) const {
    const TextInContext by_colour = owner == White ? mark_tr_in("noun", "White's {piece}")
                                                   : mark_tr_in("noun", "Black's {piece}");
    return named_piece(language, owner == listener ? mark_tr_in("noun", "your {piece}") : by_colour,
                       piece.type, square_to_name(piece));
}

Noun CoachPhrases::own(Color owner, BoardPiece piece) const {
    return named_piece(
        language,
        owner == listener ? mark_tr_in("noun, the subject's own", "your {piece}") : the_piece,
        piece.type, square_to_name(piece));
}

Noun CoachPhrases::the(PieceType type) const {
    return named_piece(language, the_piece, type, NoSquare);
}

Noun CoachPhrases::it(PieceType type) const {
    return named_piece(language, mark_tr_in("noun", "{piece: other=it}"), type, NoSquare);
}

std::string CoachPhrases::action(const Position& position, Move move) const {
    if (move.is_null()) {
        return language.tr("pass");
    }
    if (move.is_castling()) {
        return move.to() > move.from() ? language.tr("castle short") : language.tr("castle long");
    }
    const Noun piece = named_piece(language, the_piece, piece_at(position, move.from()).type,
                                   has_twin(position, move) ? move.from() : NoSquare);
    const std::string square = square_name(move.to());
    if (move.promotion() != NoPieceType) {
        return language.sentence("promote {pawn} to a {piece} on {square}",
                                 {{"pawn", piece},
                                  {"piece", piece_name(language, move.promotion())},
                                  {"square", square}});
    }
    if (move.kind() == MoveKind::EnPassant) {
        return language.sentence("take en passant with {piece}", {{"piece", piece}});
    }
    if (position.is_capture(move)) {
        return language.sentence(
            "take {victim} with {piece}",
            {{"victim", whose(~position.side_to_move(), piece_at(position, move.to()))},
             {"piece", piece}});
    }
    const Position next = position.after(move);
    if (contains(next.checkers(), move.to()) && !is_checkmate(next)) {
        return language.sentence("give check with {piece} on {square}",
                                 {{"piece", piece}, {"square", square}});
    }
    return language.sentence("move {piece} to {square}", {{"piece", piece}, {"square", square}});
}

std::string CoachPhrases::plan(const Line& line, const Tactic& tactic) const {
    const std::string first = action(line.before(0), line.move(0));
    const std::string point = purpose(line, tactic);
    if (const int ply = tactic.motif == Motif::Material ? winning_ply(line, tactic.length) : 0) {
        return language.format(ply == 2 ? mark_tr("{}, then {}") : mark_tr("{}, and later {}"),
                               first, action(line.before(ply), line.move(ply)));
    }
    const bool is_trade = line.captures(0) && line.recaptures(1) && !line.recaptures(0) &&
                          line.gain_before(2) == line.gain_before(0) && !line.recaptures(2);
    if (const BoardPiece taken = piece_at(line.before(0), line.move(0).to());
        point.empty() && is_trade && taken && line.move(0).promotion() == NoPieceType) {
        return language.sentence(
            "trade {piece} for {victim}",
            {{"piece", own(line.attacker(), piece_at(line.before(0), line.move(0).from()))},
             {"victim", whose(~line.attacker(), taken)}});
    }
    if (point.empty()) {
        return first;
    }
    if (tactic.ply == 0 || is_mating(tactic.motif)) {
        return language.format_in("a move and its point", "{} and {}", first, point);
    }
    if (tactic.motif == Motif::Promotion) {
        return language.format("{} and later {}", first, point);
    }
    return language.format(
        tactic.ply == 2 ? mark_tr("{}, then {} and {}") : mark_tr("{}, and later {} and {}"), first,
        action(line.before(tactic.ply), line.move(tactic.ply)), point);
}

std::string CoachPhrases::outcome(const Line& shown, const Tactic& tactic) const {
    const Noun prize = prize_of(language, shown, tactic);
    return prize.empty() ? ""
                         : language.sentence("{side} {side: you=win | other=wins} {prize}.",
                                             {{"side", side(shown.attacker())}, {"prize", prize}});
}

std::string CoachPhrases::missed_outcome(const Line& shown, const Tactic& tactic) const {
    const Noun prize = prize_of(language, shown, tactic);
    return prize.empty() ? ""
                         : language.sentence("{side} would win {prize}.",
                                             {{"side", side(shown.attacker())}, {"prize", prize}});
}

std::string as_paragraph(std::initializer_list<std::string> sentences) {
    std::string text;
    for (const std::string& sentence : sentences) {
        if (!sentence.empty()) {
            text.append(text.empty() ? "" : " ").append(capitalized(sentence));
        }
    }
    return text;
}

}  // namespace ferz
