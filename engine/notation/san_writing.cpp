#include <algorithm>
#include <array>

#include "notation/code_points.hpp"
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

/// Stricter than the reader of moves, which would find one in many an ordinary word.
bool is_english_move(std::string_view word) {
    const auto take = [&word](std::string_view choices) {
        const bool found = !word.empty() && choices.find(word.back()) != std::string_view::npos;
        word.remove_suffix(found ? 1 : 0);
        return found;
    };
    if ((take("NBRQ") && !take("=")) || !take("12345678") || !take("abcdefgh")) {
        return false;
    }
    for (const char* optional : {"x", "12345678", "abcdefgh", "NBRQK"}) {
        take(optional);
    }
    return word.empty();
}

void append_respelled(std::string& text, std::string_view move, PieceLetters letters) {
    const bool russian = letters == PieceLetters::Russian;
    for (const char sign : move) {
        if (const std::optional<Piece> piece = parse_piece_letter(sign);
            piece && color_of(*piece) == White) {
            text += san_letter(type_of(*piece), letters);
        } else if (!russian || sign != '=') {
            text += russian && sign == 'x' ? ':' : sign;
        }
    }
}

}  // namespace

const LetterSet& letter_set(PieceLetters letters) {
    static constexpr LetterSet figurines{"", "", {"♘", "♗", "♖", "♕", "♔"}};
    static const std::array sets{find_letter_set("en"), find_letter_set("ru"),
                                 find_letter_set("de"), find_letter_set("es"), &figurines};
    return *sets[static_cast<std::size_t>(letters)];
}

std::string_view san_letter(PieceType type, PieceLetters letters) {
    return type == Pawn ? "" : letter_set(letters).letters[type - Knight];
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

std::string with_moves_in(PieceLetters letters, std::string_view text) {
    const auto is_in_word = [](char c) { return is_ascii_letter(c) || is_digit(c) || c == '='; };
    std::string result;
    while (!text.empty()) {
        const std::size_t size = std::ranges::find_if_not(text, is_in_word) - text.begin();
        const std::string_view word = text.substr(0, std::max<std::size_t>(size, 1));
        if (is_english_move(word)) {
            append_respelled(result, word, letters);
        } else {
            result += word;
        }
        text.remove_prefix(word.size());
    }
    return result;
}

}  // namespace ferz
