#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// The ways in which people spell the parts of PGN. Each function looks at the start of a text.
namespace ferz {

/// The bytes that `pattern` takes at the start of `text`, or 0. Typographic characters match their
/// plain forms, and a '_' in the pattern matches any run of spaces, even an empty one.
std::size_t match_plain(std::string_view text, std::u32string_view pattern);

bool ends_word(char32_t plain);

struct SpelledResult {
    std::size_t size;
    std::string_view standard;
};
std::optional<SpelledResult> match_result(std::string_view text);

/// "!?", "+-", "±" and their kin.
struct SpelledNag {
    std::size_t size;
    int nag;
};
std::optional<SpelledNag> match_glyph(std::string_view text);

/// How a move list shows a NAG. Empty if it has no customary sign.
std::string_view glyph_of(int nag);

/// A bracket, a name and a quotation mark: more than a title or a comment has by chance.
bool starts_tag(std::string_view text);

struct SpelledTag {
    std::size_t size;
    std::string name;
    std::string value;
};
std::optional<SpelledTag> match_tag(std::string_view line);

}  // namespace ferz
