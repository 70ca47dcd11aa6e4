#include "text/coach_phrases.hpp"

#include <algorithm>
#include <vector>

#include "notation/letters.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// A translation may list a word's forms between bars: the five cases of the masculine, and then
// those of the feminine.
std::string_view form_for(std::string_view forms, PieceType type, std::size_t role) {
    for (role += is_feminine(type) ? 5 : 0; role > 0 && forms.find('|') != std::string_view::npos;
         --role) {
        forms.remove_prefix(forms.find('|') + 1);
    }
    return forms.substr(0, forms.find('|'));
}

// `pattern` takes the piece's name, and may list forms.
Noun declined(const Language& language, std::string_view pattern, PieceType type, Square square) {
    Noun noun;
    for (std::size_t role = 0; role < noun.forms.size() && type != NoPieceType; ++role) {
        std::string& form = noun.forms[role];
        form = fmt::format(fmt::runtime(form_for(pattern, type, role)),
                           piece_name(language, type, static_cast<Case>(role)));
        if (square != NoSquare) {
            form = language.format_in("a piece", "{} on {}", form, square_name(square));
        }
    }
    return noun;
}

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
std::string haul_of(const Language& language, const Line& line, int sign) {
    constexpr std::array pairs{mark_tr("two pawns"), mark_tr("two knights"), mark_tr("two bishops"),
                               mark_tr("two rooks"), mark_tr("two queens")};
    std::vector<std::string> names;
    for (const PieceType type : {Queen, Rook, Bishop, Knight, Pawn}) {
        const int number = sign * line.pieces_won_before(line.size(), type);
        if (number == 1) {
            names.push_back(language.format_in("a piece", "a {}",
                                               piece_name(language, type, Case::Accusative)));
        } else if (number == 2) {
            names.emplace_back(language.tr(pairs[type]));
        } else if (number > 2) {
            return {};
        }
    }
    if (names.size() == 2) {
        return language.format("{} and {}", names[0], names[1]);
    }
    return names.size() == 1 ? names[0] : "";
}

// "a rook for a bishop". Empty if the line wins nothing for good, or just takes one piece.
std::string prize_of(const Language& language, const Line& shown, const Tactic& tactic) {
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
    const std::string won = haul_of(language, shown, 1);
    const std::string given = haul_of(language, shown, -1);
    const bool promotes = std::ranges::any_of(
        shown.moves(), [](Move move) { return move.promotion() != NoPieceType; });
    const bool gives_nothing = std::ranges::none_of(
        piece_types, [&](PieceType type) { return shown.pieces_won_before(plies, type) < 0; });
    if (promotes || won.empty() || (given.empty() && !gives_nothing)) {
        return language.tr_in("what is won", "material");
    }
    return gives_nothing ? won : language.format_in("what is won", "{} for {}", won, given);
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

const char* CoachPhrases::side(Color color) const {
    if (color == listener) {
        return language.tr_in("subject", "you");
    }
    return color == White ? language.tr_in("subject", "White") : language.tr_in("subject", "Black");
}

Noun CoachPhrases::whose(Color owner, BoardPiece piece) const {
    const char* by_colour = owner == White ? language.tr_in("a piece", "White's {}")
                                           : language.tr_in("a piece", "Black's {}");
    return declined(language, owner == listener ? language.tr_in("a piece", "your {}") : by_colour,
                    piece.type, square_to_name(piece));
}

Noun CoachPhrases::own(Color owner, BoardPiece piece) const {
    return declined(language,
                    owner == listener ? language.tr_in("the subject's piece", "your {}")
                                      : language.tr_in("a piece", "the {}"),
                    piece.type, square_to_name(piece));
}

Noun CoachPhrases::the(PieceType type) const {
    return declined(language, language.tr_in("a piece", "the {}"), type, NoSquare);
}

Noun CoachPhrases::it(PieceType type) const {
    return declined(language, language.tr_in("a piece", "it"), type, NoSquare);
}

std::string CoachPhrases::action(const Position& position, Move move) const {
    if (move.is_null()) {
        return language.tr("pass");
    }
    if (move.is_castling()) {
        return move.to() > move.from() ? language.tr("castle short") : language.tr("castle long");
    }
    const Noun piece = declined(language, language.tr_in("a piece", "the {}"),
                                piece_at(position, move.from()).type,
                                has_twin(position, move) ? move.from() : NoSquare);
    const std::string square = square_name(move.to());
    if (move.promotion() != NoPieceType) {
        return language.format("promote {0:a} to a {1} on {2}", piece,
                               piece_name(language, move.promotion(), Case::Accusative), square);
    }
    if (move.kind() == MoveKind::EnPassant) {
        return language.format("take en passant with {:i}", piece);
    }
    if (position.is_capture(move)) {
        return language.format("take {0:a} with {1:i}",
                               whose(~position.side_to_move(), piece_at(position, move.to())),
                               piece);
    }
    const Position next = position.after(move);
    if (contains(next.checkers(), move.to()) && !is_checkmate(next)) {
        return language.format("give check with {0:i} on {1}", piece, square);
    }
    return language.format("move {0:i} to {1}", piece, square);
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
        return language.format("trade {0:a} for {1:a}",
                               own(line.attacker(), piece_at(line.before(0), line.move(0).from())),
                               whose(~line.attacker(), taken));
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
    const std::string prize = prize_of(language, shown, tactic);
    return prize.empty() ? ""
                         : about(shown.attacker(), mark_tr("{} wins {}."),
                                 mark_tr_in("you", "{} win {}."), prize);
}

std::string CoachPhrases::missed_outcome(const Line& shown, const Tactic& tactic) const {
    const std::string prize = prize_of(language, shown, tactic);
    return prize.empty() ? "" : language.format("{} would win {}.", side(shown.attacker()), prize);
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
