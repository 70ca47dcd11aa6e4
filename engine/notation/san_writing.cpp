#include <array>

#include "notation/letters.hpp"
#include "notation/san.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// The other pieces of the same kind that may lawfully go to the same square.
Bitboard rivals_of(const Position& position, Move move) {
    const Piece piece = position.piece_on(move.from());
    const Bitboard alike = position.pieces(color_of(piece), type_of(piece)) & ~bit(move.from());
    Bitboard rivals = 0;
    for (const Square square : Squares(alike & attacks(piece, move.to(), position.occupied()))) {
        rivals |= is_legal(position, Move(square, move.to())) ? bit(square) : 0;
    }
    return rivals;
}

void append_origin(std::string& san, const Position& position, Move move) {
    const Bitboard rivals = rivals_of(position, move);
    const bool shares_file = (rivals & file_squares(file_of(move.from()))) != 0;
    const bool shares_rank = (rivals & rank_squares(rank_of(move.from()))) != 0;
    if (rivals != 0 && (!shares_file || shares_rank)) {
        san += file_letter(file_of(move.from()));
    }
    if (shares_file) {
        san += rank_digit(rank_of(move.from()));
    }
}

void append_unmarked(std::string& san, const Position& position, Move move, PieceLetters letters) {
    const bool russian = letters == PieceLetters::Russian;
    if (move.is_castling()) {
        const std::string_view longest = russian ? "0-0-0" : "O-O-O";
        san += move.to() > move.from() ? longest.substr(2) : longest;
        return;
    }
    const PieceType type = type_of(position.piece_on(move.from()));
    if (type != Pawn) {
        san += san_letter(type, letters);
        append_origin(san, position, move);
    }
    if (position.is_capture(move)) {
        if (type == Pawn) {
            san += file_letter(file_of(move.from()));
        }
        san += russian ? ':' : 'x';
    }
    san += file_letter(file_of(move.to()));
    san += rank_digit(rank_of(move.to()));
    if (move.promotion() != NoPieceType) {
        san += russian ? "" : "=";
        san += san_letter(move.promotion(), letters);
    }
}

}  // namespace

std::string_view san_letter(PieceType type, PieceLetters letters) {
    static constexpr std::array<std::array<std::string_view, 6>, 3> by_letters{{
        {"", "N", "B", "R", "Q", "K"},
        {"", "К", "С", "Л", "Ф", "Кр"},
        {"", "♘", "♗", "♖", "♕", "♔"},
    }};
    return by_letters[static_cast<std::size_t>(letters)][type];
}

std::string to_san(const Position& position, Move move, PieceLetters letters) {
    std::string san;
    append_san(san, position, move, position.after(move), letters);
    return san;
}

void append_san(std::string& text, const Position& before, Move move, const Position& after,
                PieceLetters letters) {
    if (move.is_null()) {
        text += "--";
        return;
    }
    append_unmarked(text, before, move, letters);
    if (after.in_check()) {
        text += count_legal_moves(after) == 0 ? '#' : '+';
    }
}

}  // namespace ferz
