#include "notation/code_points.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <iterator>

namespace ferz {
namespace {

bool is_one_of(char32_t c, std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
}

}  // namespace

CodePoint first_wide_code_point(std::string_view utf8) {
    const std::string_view start = utf8.substr(0, 4);
    if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) {
        return {replacement_character, 1};
    }
    auto next = start.begin();
    const char32_t code = utf8::unchecked::next(next);
    return {code, static_cast<std::size_t>(next - start.begin())};
}

void append_wide_code_point(std::string& utf8, char32_t c) {
    utf8::unchecked::append(c, std::back_inserter(utf8));
}

char32_t plain_form(char32_t c) {
    if (c == 0 || c == '\n') {
        return c;
    }
    if (c < ' ' || (c >= U'\u2000' && c <= U'\u200F') ||
        is_one_of(c, U"\u007F\u0085\u00A0\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF")) {
        return ' ';
    }
    if ((c >= U'\u2010' && c <= U'\u2015') || c == U'−') {
        return '-';
    }
    if (is_one_of(c, U"“”„«»")) {
        return '"';
    }
    if (is_one_of(c, U"×✕✖⨯")) {
        return 'x';
    }
    switch (c) {
        case U'…':
            return '.';
        case U'†':
            return '+';
        case U'‡':
            return '#';
        default:
            return c;
    }
}

char32_t lower_case(char32_t c) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(c)));
}

char32_t upper_case(char32_t c) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(c)));
}

std::string lower_case(std::string_view utf8) {
    std::string lower;
    lower.reserve(utf8.size());
    while (!utf8.empty()) {
        const CodePoint c = first_code_point(utf8);
        append_code_point(lower, lower_case(c.code));
        utf8.remove_prefix(c.size);
    }
    return lower;
}

std::string single_spaced(std::string_view utf8) {
    std::string spaced;
    spaced.reserve(utf8.size());
    bool gap = false;
    while (!utf8.empty()) {
        const CodePoint c = first_code_point(utf8);
        utf8.remove_prefix(c.size);
        if (c.code <= ' ' || c.code == U'\u00A0') {
            gap = !spaced.empty();
            continue;
        }
        if (gap) {
            spaced += ' ';
            gap = false;
        }
        append_code_point(spaced, c.code);
    }
    return spaced;
}

std::string_view cut_to(std::string_view utf8, std::size_t bytes) {
    while (bytes > 0 && bytes < utf8.size() && is_continuation_byte(utf8[bytes])) {
        --bytes;
    }
    return utf8.substr(0, bytes);
}

}  // namespace ferz
