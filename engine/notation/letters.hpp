#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/types.hpp"

namespace ferz {

constexpr char file_letter(int file) {
    return static_cast<char>('a' + file);
}

constexpr char rank_digit(int rank) {
    return static_cast<char>('1' + rank);
}

inline std::string square_name(Square square) {
    return {file_letter(file_of(square)), rank_digit(rank_of(square))};
}

constexpr std::optional<Square> parse_square(std::string_view text) {
    if (text.size() != 2 || !on_board(text[0] - 'a', text[1] - '1')) {
        return std::nullopt;
    }
    return make_square(text[0] - 'a', text[1] - '1');
}

/// By Piece: capitals for White, as in a FEN.
inline constexpr std::string_view piece_letters = "PpNnBbRrQqKk";

constexpr char piece_letter(Piece piece) {
    return piece_letters[piece];
}

constexpr std::optional<Piece> parse_piece_letter(char letter) {
    const std::size_t index = piece_letters.find(letter);
    return index == std::string_view::npos ? std::nullopt
                                           : std::optional(static_cast<Piece>(index));
}

}  // namespace ferz
