#include "notation/san_syntax.hpp"

#include <algorithm>
#include <array>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

constexpr std::size_t longest_move = 24;

/// The Cyrillic К, which no English letter can stand for until it is known what follows it.
constexpr char cyrillic_k = '@';

/// One ASCII character for each that a move may hold, or 0.
char ascii_for(char32_t c) {
    constexpr std::u32string_view foreign = U"КФЛСВРкфлавбьсдехрОоХАЕ♔♕♖♗♘♙♚♛♜♝♞♟";
    constexpr std::string_view ascii = "@QRCBPnqrabbbcdexpOoxAEKQRBNPKQRBNP";
    static_assert(foreign.size() == ascii.size());
    if (c < 0x80) {
        return c == cyrillic_k ? '\0' : static_cast<char>(c);
    }
    const std::size_t index = foreign.find(c);
    return index == std::u32string_view::npos ? '\0' : ascii[index];
}

/// A move with its spelling evened out.
struct Folded {
    std::array<char, longest_move> letters{};
    std::size_t size = 0;
    bool has_cyrillic = false;
    bool has_small_letters = false;
    char32_t first = 0;
};

std::optional<Folded> fold(std::string_view text) {
    constexpr char32_t text_style = U'\uFE0E';
    constexpr char32_t emoji_style = U'\uFE0F';
    Folded folded;
    while (!text.empty()) {
        const CodePoint c = first_plain_code_point(text);
        text.remove_prefix(c.size);
        if (c.code == ' ' || c.code == text_style || c.code == emoji_style) {
            continue;
        }
        const char letter = ascii_for(c.code);
        if (letter == 0 || folded.size == longest_move) {
            return std::nullopt;
        }
        folded.first = folded.size == 0 ? c.code : folded.first;
        folded.has_cyrillic |= is_cyrillic(c.code);
        folded.has_small_letters |= letter >= 'a' && letter != 'x';
        folded.letters[folded.size++] = letter;
    }
    return folded;
}

bool drop_suffix(std::string_view& text, std::string_view suffix) {
    const bool found = text.size() > suffix.size() && text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

/// Check, mate (also a Russian's cross), a capture's colon after the square, a verdict, "e.p.".
std::string_view without_trailing_marks(std::string_view text) {
    constexpr std::string_view marks = "+#!?.:xX";
    while (text.size() > 1 && !is_digit(static_cast<char32_t>(text.back()))) {
        if (marks.find(text.back()) != std::string_view::npos) {
            text.remove_suffix(1);
        } else if (!drop_suffix(text, "e.p") && !drop_suffix(text, "ep")) {
            break;
        }
    }
    return text;
}

std::optional<San::Kind> special_kind(std::string_view text) {
    if (is_digit(static_cast<char32_t>(text.back())) && text.back() != '0') {
        return std::nullopt;
    }
    if (text == "--" || text == "Z0" || text == "0000") {
        return San::Kind::Null;
    }
    int circles = 0;
    for (const char c : text) {
        if (c == 'O' || c == 'o' || c == '0') {
            ++circles;
        } else if (c != '-' || circles == 0) {
            return std::nullopt;
        }
    }
    if ((circles != 2 && circles != 3) || text.back() == '-') {
        return std::nullopt;
    }
    return circles == 2 ? San::Kind::ShortCastling : San::Kind::LongCastling;
}

PieceType piece_named(char letter) {
    switch (letter) {
        case 'P':
            return Pawn;
        case 'N':
        case 'n':
        case cyrillic_k:
            return Knight;
        case 'B':
        case 'C':
            return Bishop;
        case 'R':
        case 'r':
            return Rook;
        case 'Q':
        case 'q':
            return Queen;
        case 'K':
        case 'k':
            return King;
        default:
            return NoPieceType;
    }
}

San::Letter letter_kind(char32_t written) {
    switch (written) {
        case 'K':
            return San::Letter::LatinK;
        case U'К':
            return San::Letter::CyrillicK;
        case 'N':
        case 'B':
        case 'R':
        case 'Q':
            return San::Letter::English;
        case 'C':
            return San::Letter::Russian;
        default:
            return San::Letter::Neutral;
    }
}

/// Takes the piece's letter off the front. False if there is none.
bool take_piece(std::string_view& text, char32_t written, San& san) {
    const PieceType piece = piece_named(text[0]);
    // "B4" and "C4" are pawn moves in capitals.
    const bool is_file = (text[0] == 'B' || text[0] == 'C') && text.size() > 1 &&
                         is_digit(static_cast<char32_t>(text[1])) &&
                         text.find_first_of("abcdefgh") == std::string_view::npos;
    if (piece == NoPieceType || is_file) {
        return false;
    }
    const bool k = written == 'K' || written == 'k' || written == U'К' || written == U'к';
    const bool russian_king = k && text.size() > 1 && (text[1] == 'p' || text[1] == 'P');
    san.piece = russian_king ? King : piece;
    san.letter = russian_king ? San::Letter::RussianKing : letter_kind(written);
    text.remove_prefix(russian_king ? 2 : 1);
    return true;
}

/// Takes "=Q", "Q", "(Q)" or "/Q" off the end.
void take_promotion(std::string_view& text, San& san) {
    if (text.size() < 3 || is_digit(static_cast<char32_t>(text.back()))) {
        return;
    }
    std::string_view rest = text;
    drop_suffix(rest, ")");
    const char letter = rest.back();
    rest.remove_suffix(1);
    const bool signed_off =
        drop_suffix(rest, "=") || drop_suffix(rest, "(") || drop_suffix(rest, "/");
    const bool after_last_rank = rest.back() == '1' || rest.back() == '8';
    // B and C are files, unless they come where only a piece can.
    const bool may_be_file = std::string_view("bcBC").find(letter) != std::string_view::npos;
    const PieceType piece = may_be_file ? Bishop : piece_named(letter);
    if (piece != NoPieceType && (!may_be_file || signed_off || after_last_rank)) {
        san.promotion = piece;
        text = rest;
    }
}

std::int8_t take_last(std::string_view& text, char lowest) {
    if (text.empty() || text.back() < lowest || text.back() >= lowest + 8) {
        return San::unsaid;
    }
    const auto index = static_cast<std::int8_t>(text.back() - lowest);
    text.remove_suffix(1);
    return index;
}

bool read_squares(std::string_view text, char file_a, San& san) {
    san.to_rank = take_last(text, '1');
    san.to_file = take_last(text, file_a);
    san.capture = text.ends_with('x') || text.ends_with('X') || text.ends_with(':');
    if (san.capture || text.ends_with('-')) {
        text.remove_suffix(1);
    }
    san.from_rank = take_last(text, '1');
    san.from_file = take_last(text, file_a);
    return text.empty() && san.to_file != San::unsaid;
}

/// A pawn's move may leave out the rank it goes to, but only as a capture between two files.
bool is_complete(const San& san) {
    if (san.to_rank != San::unsaid) {
        return san.piece != Pawn || san.from_rank == San::unsaid || san.from_file != San::unsaid;
    }
    return san.piece == Pawn && san.from_file != San::unsaid && san.from_rank == San::unsaid &&
           (san.from_file == san.to_file + 1 || san.from_file == san.to_file - 1);
}

}  // namespace

std::optional<San> parse_san(std::string_view text) {
    const std::optional<Folded> folded = fold(text);
    if (!folded || folded->size == 0) {
        return std::nullopt;
    }
    std::string_view rest = without_trailing_marks({folded->letters.data(), folded->size});
    San san;
    if (const std::optional<San::Kind> kind = special_kind(rest)) {
        san.kind = *kind;
        return san;
    }
    const bool named = take_piece(rest, folded->first, san);
    if (san.piece == Pawn) {
        take_promotion(rest, san);
    }
    // Capitals are files only where nothing is small: the German "Dd4" is no pawn's move.
    const char file_a = folded->has_small_letters ? 'a' : 'A';
    if (!read_squares(rest, file_a, san) || !is_complete(san)) {
        return std::nullopt;
    }
    if (!named && san.from_file != San::unsaid && san.from_rank != San::unsaid) {
        san.piece = NoPieceType;
    }
    if (san.letter == San::Letter::Neutral && folded->has_cyrillic) {
        san.letter = San::Letter::Russian;
    }
    return san;
}

}  // namespace ferz
