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

// A bishop for a knight is a trade, and no part of what is won.
int net_pieces_won(const Line& line, PieceType type) {
    const auto won = [&](PieceType one) { return line.pieces_won_before(line.size(), one); };
    if ((type != Knight && type != Bishop) || won(Knight) * won(Bishop) >= 0) {
        return won(type);
    }
    const int minors = won(Knight) + won(Bishop);
    return minors * won(type) > 0 ? minors : 0;
}

// Then it is idle to ask which of them was won.
bool trades_minor_pieces(const Line& line) {
    const auto loses_one = [&](Color side) {
        const auto minors = [&](const Position& position) {
            return count(position.pieces(side, Knight) | position.pieces(side, Bishop));
        };
        return minors(line.end()) < minors(line.before(0));
    };
    return loses_one(White) && loses_one(Black);
}

// "a rook and two pawns". Empty if that would take more than two names.
Noun haul_of(const Language& language, const Line& line, int sign) {
    constexpr std::array pairs{mark_noun("two pawns"), mark_noun("two knights"),
                               mark_noun("two bishops"), mark_noun("two rooks"),
                               mark_noun("two queens")};
    const bool is_one_minor = trades_minor_pieces(line) &&
                              net_pieces_won(line, Knight) * net_pieces_won(line, Bishop) == 0;
    std::vector<Noun> names;
    for (const PieceType type : {Queen, Rook, Bishop, Knight, Pawn}) {
        const int number = sign * net_pieces_won(line, type);
        if (number == 1 && (type == Knight || type == Bishop) && is_one_minor) {
            names.push_back(language.noun("a piece"));
        } else if (number == 1) {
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

const char* motif_noun(Motif motif) {
    switch (motif) {
        case Motif::BackRankMate:
            return mark_noun("a back-rank mate");
        case Motif::Fork:
            return mark_noun("a fork");
        case Motif::Skewer:
            return mark_noun("a skewer");
        case Motif::DiscoveredCheck:
            return mark_noun("a discovered check");
        case Motif::DiscoveredAttack:
            return mark_noun("a discovered attack");
        case Motif::PinnedTarget:
        case Motif::PinnedGuard:
        case Motif::Bind:
            return mark_noun("a pin");
        case Motif::TrappedPiece:
            return mark_noun("the trapping of a piece");
        case Motif::RemovedDefender:
        case Motif::Interference:
            return mark_noun("the removal of a defender");
        case Motif::Deflection:
        case Motif::Overload:
            return mark_noun("a deflection");
        case Motif::Decoy:
            return mark_noun("a decoy");
        case Motif::DoubleAttack:
        case Motif::TwoTargets:
            return mark_noun("a double attack");
        case Motif::Promotion:
            return mark_noun("a new queen");
        case Motif::MateThreat:
        case Motif::ThreatensMate:
            return mark_noun("a threat of mate");
        case Motif::InBetweenMove:
            return mark_noun("an in-between move");
        case Motif::Zugzwang:
            return mark_noun("a zugzwang");
        case Motif::Stalemate:
            return mark_noun("stalemate");
        case Motif::PerpetualCheck:
        case Motif::Repetition:
        case Motif::FiftyMoves:
            return mark_noun("a draw");
        case Motif::PawnEnding:
            return mark_noun("a trade into a pawn ending");
        default:
            break;
    }
    switch (theme_of(motif)) {
        case Theme::KingSafety:
            return mark_noun("an attack on the king");
        case Theme::PassedPawn:
            return mark_noun("play with a passed pawn");
        case Theme::ActiveKing:
            return mark_noun("a strong king move");
        default:
            return wins_material(motif) ? mark_noun("a win of material")
                                        : mark_noun("a strong move");
    }
}

Noun move_in_words(const Language& language, const Position& position, Move move) {
    const Noun piece = piece_name(language, piece_at(position, move.from()).type);
    const char* english = mark_noun("a {piece} move to {square}");
    if (move.is_castling()) {
        english = mark_noun("castling");
    } else if (position.is_capture(move)) {
        english = mark_noun("a capture on {square} by the {piece}");
    } else if (contains(position.after(move).checkers(), move.to())) {
        english = mark_noun("a {piece} check on {square}");
    }
    return language.noun(english, {{"piece", piece}, {"square", square_name(move.to())}});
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

Noun CoachPhrases::that(PieceType type) const {
    return named_piece(language, mark_tr_in("noun, the piece just named", "{piece: other=it}"),
                       type, NoSquare);
}

// A catalogue may give a verb forms, as it does a noun. Most need only the plain text.
Noun CoachPhrases::verb(const char* english, Slots slots) const {
    return language.noun_in("", english, slots);
}

Noun CoachPhrases::move_as_verb(const Position& position, Move move) const {
    if (move.is_null()) {
        return verb("pass");
    }
    if (move.is_castling()) {
        return move.to() > move.from() ? verb("castle short") : verb("castle long");
    }
    const Noun piece = named_piece(language, the_piece, piece_at(position, move.from()).type,
                                   has_twin(position, move) ? move.from() : NoSquare);
    const std::string square = square_name(move.to());
    if (move.promotion() != NoPieceType) {
        return verb("promote {pawn} to a {piece} on {square}",
                    {{"pawn", piece},
                     {"piece", piece_name(language, move.promotion())},
                     {"square", square}});
    }
    if (move.kind() == MoveKind::EnPassant) {
        return verb("take en passant with {piece}", {{"piece", piece}});
    }
    if (position.is_capture(move)) {
        return verb("take {victim} with {piece}",
                    {{"victim", whose(~position.side_to_move(), piece_at(position, move.to()))},
                     {"piece", piece}});
    }
    const Position next = position.after(move);
    if (contains(next.checkers(), move.to()) && !is_checkmate(next)) {
        return verb("give check with {piece} on {square}", {{"piece", piece}, {"square", square}});
    }
    return verb("move {piece} to {square}", {{"piece", piece}, {"square", square}});
}

std::string CoachPhrases::action(const Position& position, Move move) const {
    return move_as_verb(position, move).text();
}

Noun CoachPhrases::piece_on(const Position& position, Square square, bool is_at_stake) const {
    const PieceType type = piece_at(position, square).type;
    const Color owner = color_of(position.piece_on(square));
    const bool is_yours = is_at_stake && owner == listener;
    const bool is_alone = !several(position.pieces(owner, type));
    const bool goes_without = is_alone && type != Pawn && (is_yours || worth(type) >= worth(Queen));
    return named_piece(language, is_yours ? mark_tr_in("noun", "your {piece}") : the_piece, type,
                       goes_without ? NoSquare : square);
}

Noun CoachPhrases::moves(const Line& line) const {
    if (!notation) {
        return move_in_words(language, line.before(0), line.move(0));
    }
    return line.size() == 1 ? to_san(line.before(0), line.move(0), *notation)
                            : numbered_moves(line.before(0), line.moves(), *notation);
}

Noun CoachPhrases::playing(const Line& line) const {
    return notation ? verb("play {moves}", {{"moves", moves(line)}})
                    : move_as_verb(line.before(0), line.move(0));
}

Noun CoachPhrases::prize(const Line& shown) const {
    const int plies = shown.size();
    // Where as much can be taken back elsewhere, the board does not show a gain.
    if (shown.plies_to_win(plies, plies) == 0 ||
        (shown.end().side_to_move() != shown.attacker() &&
         best_grab(shown.end()).gain >= shown.gain_before(plies))) {
        return {};
    }
    const Noun won = haul_of(language, shown, 1);
    const Noun given = haul_of(language, shown, -1);
    const bool promotes = std::ranges::any_of(
        shown.moves(), [](Move move) { return move.promotion() != NoPieceType; });
    const bool gives_nothing = std::ranges::none_of(
        piece_types, [&](PieceType type) { return net_pieces_won(shown, type) < 0; });
    if (promotes) {
        return language.noun("material");
    }
    if (won.empty() || (given.empty() && !gives_nothing)) {
        return {};
    }
    return gives_nothing ? won
                         : language.noun("{won} for {given}", {{"won", won}, {"given", given}});
}

Noun CoachPhrases::motif(const Tactic& tactic) const {
    if (tactic.motif != Motif::Mate) {
        return language.noun(motif_noun(tactic.motif));
    }
    const int count = (tactic.length + 1) / 2;
    return language.noun("mate {length}",
                         {{"length", language.plural("in {} move", "in {} moves", count)}});
}

std::string numbered_moves(Position position, std::span<const Move> line, PieceLetters letters) {
    std::string text;
    for (const Move move : line) {
        const bool is_white = position.side_to_move() == White;
        if (is_white || text.empty()) {
            text += fmt::format("{}{}{}", text.empty() ? "" : " ", position.fullmove_number(),
                                is_white ? "." : "...");
        } else {
            text += ' ';
        }
        text += to_san(position, move, letters);
        position.play(move);
    }
    return text;
}

const char* wording_for(const Position& position, std::span<const char* const> wordings) {
    return wordings[position.key() % wordings.size()];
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
