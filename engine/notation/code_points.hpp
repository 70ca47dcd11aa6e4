#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ferz {

inline constexpr char32_t replacement_character = U'\uFFFD';

constexpr bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr bool is_digit(char32_t c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_ascii_letter(char32_t c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_cyrillic(char32_t c) {
    return c >= U'\u0400' && c <= U'\u04FF';
}

constexpr bool is_continuation_byte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

struct CodePoint {
    char32_t code = 0;
    std::size_t size = 0;  ///< In bytes: 0 at the end of the text, 1 for a byte that is not UTF-8.
};

CodePoint first_wide_code_point(std::string_view utf8);

inline CodePoint first_code_point(std::string_view utf8) {
    if (utf8.empty()) {
        return {};
    }
    return is_ascii(utf8[0]) ? CodePoint{static_cast<char32_t>(utf8[0]), 1}
                             : first_wide_code_point(utf8);
}

void append_wide_code_point(std::string& utf8, char32_t c);

inline void append_code_point(std::string& utf8, char32_t c) {
    if (c < 0x80) {
        utf8 += static_cast<char>(c);
    } else {
        append_wide_code_point(utf8, c);
    }
}

/// The ASCII character that a word processor or a typesetter replaced: a dash, a space, a quotation
/// mark, a cross or an ellipsis (which gives one dot). Any other character is returned as it is.
char32_t plain_form(char32_t c);

/// The first character in its plain form, with tabs and other blanks, but not '\n', as a space.
inline CodePoint first_plain_code_point(std::string_view utf8) {
    CodePoint c = first_code_point(utf8);
    if (c.code < ' ' || c.code > '~') {
        c.code = plain_form(c.code);
    }
    return c;
}

char32_t lower_case(char32_t c);
char32_t upper_case(char32_t c);
std::string lower_case(std::string_view utf8);

constexpr std::string_view without_byte_order_mark(std::string_view utf8) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return utf8.substr(utf8.starts_with(mark) ? mark.size() : 0);
}

/// Single spaces between words, and none at the ends.
std::string single_spaced(std::string_view utf8);

/// At most `bytes` long, cut between characters.
std::string_view cut_to(std::string_view utf8, std::size_t bytes);

}  // namespace ferz
