#include "notation/pgn_spelling.hpp"

#include <algorithm>
#include <array>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

struct ResultSpelling {
    std::u32string_view pattern;
    std::string_view standard;
};

constexpr std::array<ResultSpelling, 13> result_spellings{{
    {U"*", "*"},
    {U"1_-_0", "1-0"},
    {U"1_:_0", "1-0"},
    {U"0_-_1", "0-1"},
    {U"0_:_1", "0-1"},
    {U"1/2_-_1/2", "1/2-1/2"},
    {U"1/2_:_1/2", "1/2-1/2"},
    {U"½_-_½", "1/2-1/2"},
    {U"½_:_½", "1/2-1/2"},
    {U"0.5_-_0.5", "1/2-1/2"},
    {U"0,5_-_0,5", "1/2-1/2"},
    {U"0,5_:_0,5", "1/2-1/2"},
    {U"1/2", "1/2-1/2"},
}};

struct Glyph {
    std::u32string_view pattern;
    int nag;
    std::string_view shown{};
};

/// A spelling stands before those that it starts with.
constexpr std::array<Glyph, 33> glyphs{{
    {U"!!", 3, "!!"},    {U"??", 4, "??"}, {U"!?", 5, "!?"},   {U"?!", 6, "?!"},  {U"!", 1, "!"},
    {U"?", 2, "?"},      {U"‼", 3},        {U"⁇", 4},          {U"⁉", 5},         {U"⁈", 6},
    {U"□", 7, "□"},      {U"∞", 13, "∞"},  {U"+/=", 14, "+="}, {U"+=", 14},       {U"⩲", 14},
    {U"=/+", 15, "=+"},  {U"=+", 15},      {U"⩱", 15},         {U"+/-", 16},      {U"±", 16, "±"},
    {U"-/+", 17, "−/+"}, {U"∓", 17},       {U"+--", 20},       {U"+-", 18, "+−"}, {U"-+", 19, "−+"},
    {U"=", 10, "="},     {U"⨀", 22},       {U"↑", 36, "↑"},    {U"→", 40, "→"},   {U"⇆", 132},
    {U"Δ", 140},         {U"∆", 140},      {U"N", 146, "N"},
}};

std::size_t spaces_at(std::string_view text) {
    std::size_t size = 0;
    for (CodePoint c = first_plain_code_point(text); c.code == ' ';
         c = first_plain_code_point(text.substr(size))) {
        size += c.size;
    }
    return size;
}

/// A sign that could also be part of a move counts only where nothing more of a move follows.
bool stands_alone(std::u32string_view pattern, std::string_view after) {
    if (pattern == U"N") {
        // "N f3" is a knight's move with a stray space, and must not become a pawn's.
        const char32_t next = first_code_point(after.substr(spaces_at(after))).code;
        if ((next >= 'a' && next <= 'x') || is_cyrillic(next)) {
            return false;
        }
    }
    const bool part_of_moves = std::u32string_view(U"+-=N").find(pattern[0]) != std::string::npos;
    return !part_of_moves || ends_word(first_plain_code_point(after).code);
}

/// The bytes up to a tag's value, with the name.
std::pair<std::size_t, std::string_view> tag_opening(std::string_view text) {
    const std::size_t start = match_plain(text, U"[_");
    std::size_t end = start;
    while (start > 0 && end < text.size() &&
           (is_ascii_letter(static_cast<char32_t>(text[end])) || text[end] == '_' ||
            is_digit(static_cast<char32_t>(text[end])) || (text[end] == '-' && end > start))) {
        ++end;
    }
    return {end + spaces_at(text.substr(end)), text.substr(start, end - start)};
}

/// Where a well-formed value ends: at the first bare quotation mark, with the bracket after it.
std::size_t strict_value_end(std::string_view rest) {
    for (std::size_t i = 0; i < rest.size(); i += rest[i] == '\\' ? 2U : 1U) {
        if (rest[i] == '"') {
            return match_plain(rest.substr(i), U"\"_]") > 0 ? i : std::string_view::npos;
        }
    }
    return std::string_view::npos;
}

/// Many programs escape neither a quotation mark nor a last backslash.
std::size_t lenient_value_end(std::string_view rest) {
    for (std::size_t i = 0; i < rest.size(); i += first_code_point(rest.substr(i)).size) {
        if (match_plain(rest.substr(i), U"\"_]") > 0) {
            return i;
        }
    }
    return std::string_view::npos;
}

std::string unescaped(std::string_view value) {
    std::string text;
    text.reserve(value.size());
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value[i] == '\\' && i + 1 < value.size() &&
            (value[i + 1] == '\\' || value[i + 1] == '"')) {
            ++i;
        }
        text += value[i];
    }
    return text;
}

}  // namespace

std::size_t match_plain(std::string_view text, std::u32string_view pattern) {
    std::size_t size = 0;
    for (const char32_t wanted : pattern) {
        if (wanted == '_') {
            size += spaces_at(text.substr(size));
            continue;
        }
        const CodePoint c = first_plain_code_point(text.substr(size));
        if (c.code != wanted) {
            return 0;
        }
        size += c.size;
    }
    return size;
}

bool ends_word(char32_t plain) {
    switch (plain) {
        case 0:
        case ' ':
        case '\n':
        case '{':
        case '}':
        case '(':
        case ')':
        case '[':
        case ']':
        case ';':
        case '$':
        case '!':
        case '?':
        case ',':
        case '*':
            return true;
        default:
            return false;
    }
}

std::optional<SpelledResult> match_result(std::string_view text) {
    for (const ResultSpelling& spelling : result_spellings) {
        const std::size_t size = match_plain(text, spelling.pattern);
        const char32_t next = size > 0 ? first_plain_code_point(text.substr(size)).code : 0;
        if (size > 0 && (ends_word(next) || next == '.')) {
            return SpelledResult{size, spelling.standard};
        }
    }
    return std::nullopt;
}

std::optional<SpelledNag> match_glyph(std::string_view text) {
    const char32_t first = first_plain_code_point(text).code;
    for (const Glyph& glyph : glyphs) {
        const std::size_t size = glyph.pattern[0] == first ? match_plain(text, glyph.pattern) : 0;
        if (size > 0 && stands_alone(glyph.pattern, text.substr(size))) {
            return SpelledNag{size, glyph.nag};
        }
    }
    return std::nullopt;
}

std::string_view glyph_of(int nag) {
    const auto glyph = std::find_if(glyphs.begin(), glyphs.end(), [&](const Glyph& candidate) {
        return candidate.nag == nag && !candidate.shown.empty();
    });
    return glyph == glyphs.end() ? std::string_view() : glyph->shown;
}

bool starts_tag(std::string_view text) {
    const auto [size, name] = tag_opening(text);
    return !name.empty() && (name == "Event" || match_plain(text.substr(size), U"\"") > 0);
}

std::optional<SpelledTag> match_tag(std::string_view line) {
    const auto [opening, name] = tag_opening(line);
    const std::size_t quote = match_plain(line.substr(opening), U"\"");
    const std::string_view rest = line.substr(opening + quote);
    std::size_t end = quote > 0 ? strict_value_end(rest) : rest.find(']');
    if (quote > 0 && end == std::string_view::npos) {
        end = lenient_value_end(rest);
    }
    if (name.empty() || end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t closing = quote > 0 ? match_plain(rest.substr(end), U"\"_]") : 1;
    return SpelledTag{opening + quote + end + closing, std::string(name),
                      unescaped(rest.substr(0, end))};
}

}  // namespace ferz
