#include "text/piece_names.hpp"

#include "notation/letters.hpp"

namespace ferz {
namespace {

// By Case, then by PieceType.
constexpr std::array<std::array<TextInContext, piece_types.size()>, 5> declined_pieces{{
    {{mark_tr_in("nominative", "pawn"), mark_tr_in("nominative", "knight"),
      mark_tr_in("nominative", "bishop"), mark_tr_in("nominative", "rook"),
      mark_tr_in("nominative", "queen"), mark_tr_in("nominative", "king")}},
    {{mark_tr_in("genitive", "pawn"), mark_tr_in("genitive", "knight"),
      mark_tr_in("genitive", "bishop"), mark_tr_in("genitive", "rook"),
      mark_tr_in("genitive", "queen"), mark_tr_in("genitive", "king")}},
    {{mark_tr_in("dative", "pawn"), mark_tr_in("dative", "knight"), mark_tr_in("dative", "bishop"),
      mark_tr_in("dative", "rook"), mark_tr_in("dative", "queen"), mark_tr_in("dative", "king")}},
    {{mark_tr_in("accusative", "pawn"), mark_tr_in("accusative", "knight"),
      mark_tr_in("accusative", "bishop"), mark_tr_in("accusative", "rook"),
      mark_tr_in("accusative", "queen"), mark_tr_in("accusative", "king")}},
    {{mark_tr_in("instrumental", "pawn"), mark_tr_in("instrumental", "knight"),
      mark_tr_in("instrumental", "bishop"), mark_tr_in("instrumental", "rook"),
      mark_tr_in("instrumental", "queen"), mark_tr_in("instrumental", "king")}},
}};

}  // namespace

const char* piece_name(const Language& language, PieceType type, Case role) {
    const auto [context, english] = declined_pieces.at(static_cast<std::size_t>(role)).at(type);
    return language.tr_in(context, english);
}

const char* side_name(const Language& language, Color color) {
    return color == White ? language.tr_in("side", "White") : language.tr_in("side", "Black");
}

std::string square_list(const Language& language, Bitboard squares) {
    std::string list;
    for (const Square square : Squares(squares)) {
        if (list.empty()) {
            list = square_name(square);
        } else if (square == last_square(squares)) {
            list = language.format("{} and {}", list, square_name(square));
        } else {
            list += ", " + square_name(square);
        }
    }
    return list;
}

std::string capitalized(std::string text) {
    constexpr std::string_view small = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
    constexpr std::string_view capital = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
    constexpr std::size_t letter_bytes = 2;
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    for (std::size_t i = 0; i < small.size(); i += letter_bytes) {
        if (text.starts_with(small.substr(i, letter_bytes))) {
            text.replace(0, letter_bytes, capital.substr(i, letter_bytes));
        }
    }
    return text;
}

}  // namespace ferz
