#include "text/piece_names.hpp"

#include <array>
#include <utility>

#include "notation/code_points.hpp"
#include "notation/letters.hpp"

namespace ferz {
namespace {

std::string with_first_letter(std::string text, char32_t (*in_case)(char32_t)) {
    if (text.empty()) {
        return text;
    }
    const auto [code, length] = first_code_point(text);
    std::string letter;
    append_code_point(letter, in_case(code));
    return text.replace(0, length, letter);
}

}  // namespace

Noun piece_name(const Language& language, PieceType type) {
    constexpr std::array names{mark_noun("pawn"), mark_noun("knight"), mark_noun("bishop"),
                               mark_noun("rook"), mark_noun("queen"),  mark_noun("king")};
    return language.noun(names.at(type));
}

PieceLetters own_letters(const Language& language) {
    for (const PieceLetters letters : all_piece_letters) {
        if (letter_set(letters).code == language_code(language.id())) {
            return letters;
        }
    }
    return PieceLetters::English;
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
    return with_first_letter(std::move(text), upper_case);
}

std::string uncapitalized(std::string text) {
    return with_first_letter(std::move(text), lower_case);
}

}  // namespace ferz
