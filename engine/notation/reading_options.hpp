#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace ferz {

/// What a person may know of a file better than Ferz can tell. What is left empty is worked out.
struct ReadingOptions {
    /// Of the text that is not Unicode, by any name that iconv knows.
    std::string encoding{};
    /// The `code` of a LetterSet.
    std::string letters{};

    bool operator==(const ReadingOptions&) const = default;
};

bool is_known_encoding(const std::string& name);

/// How one language writes the pieces in moves.
struct LetterSet {
    std::string_view code;
    /// In the language itself.
    std::string_view name;
    /// Knight, bishop, rook, queen, king.
    std::array<std::string_view, 5> letters;
};

std::span<const LetterSet> letter_sets();

/// Null for a code that no set has.
const LetterSet* find_letter_set(std::string_view code);

}  // namespace ferz
