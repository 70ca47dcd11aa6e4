#include "board/typed_letters.hpp"

#include <cstdlib>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

PieceType piece_with_letter(char32_t letter, PieceLetters letters) {
    std::string capital;
    append_code_point(capital, upper_case(letter));
    for (const PieceType type : piece_types) {
        if (san_letter(type, letters) == capital) {
            return type;
        }
    }
    return NoPieceType;
}

bool is_file_letter(char letter) {
    return letter >= 'a' && letter <= 'h';
}

/// Whether the first letter is better read as a file: in "d4", "dxe5", "d2d4" and "D4".
bool begins_with_file(std::string_view text) {
    const std::size_t next = text.find_first_not_of("x:", 1);
    if (text[0] >= 'A' && text[0] <= 'H') {
        return next != std::string_view::npos && is_digit(static_cast<char32_t>(text[next])) &&
               text.find_first_of("abcdefgh") == std::string_view::npos;
    }
    return is_file_letter(text[0]) &&
           (next == std::string_view::npos || !is_file_letter(text[next]) ||
            std::abs(text[next] - text[0]) == 1);
}

}  // namespace

PieceType promotion_typed(char32_t letter, PieceLetters letters) {
    for (const PieceLetters tried : {letters, PieceLetters::English, PieceLetters::Russian}) {
        const PieceType type = piece_with_letter(letter, tried);
        if (type != NoPieceType && type != King) {
            return type;
        }
    }
    return NoPieceType;
}

std::string typed_in_english(std::string text, PieceLetters letters) {
    const auto respell = [&](std::size_t at) {
        const PieceType type = is_ascii_letter(text[at])
                                   ? piece_with_letter(static_cast<char32_t>(text[at]), letters)
                                   : NoPieceType;
        if (type != NoPieceType && (type != King || at == 0)) {
            text[at] = san_letter(type, PieceLetters::English).front();
        }
    };
    const std::size_t last = text.find_last_not_of("+#");
    if (letters == PieceLetters::English || last == std::string::npos) {
        return text;
    }
    if (!begins_with_file(text)) {
        respell(0);
    }
    if (last > 1 && std::string_view("18=").find(text[last - 1]) != std::string_view::npos) {
        respell(last);
    }
    return text;
}

}  // namespace ferz
