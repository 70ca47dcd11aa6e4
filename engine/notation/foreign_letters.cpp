#include "notation/foreign_letters.hpp"

#include <algorithm>

namespace ferz {
namespace {

/// A capital names a piece before a square in small letters, or after the last rank. So the O of
/// castling and the files of "E2-E4" do not.
bool names_piece(std::string_view move, std::size_t at) {
    if (move[at] < 'A' || move[at] > 'Z') {
        return false;
    }
    if (at == 0) {
        return std::ranges::any_of(move, [](char c) { return c >= 'a' && c <= 'h'; });
    }
    const bool last = move.find_first_not_of(")+#", at + 1) == std::string_view::npos;
    return last && move[at] != 'X' &&
           std::string_view("18=(/").find(move[at - 1]) != std::string_view::npos;
}

}  // namespace

std::string piece_capitals(std::span<const PgnToken> movetext) {
    std::string capitals;
    for (const PgnToken& token : movetext) {
        for (std::size_t at = 0; token.kind == PgnToken::Kind::Word && at < token.text.size();
             ++at) {
            if (names_piece(token.text, at) && capitals.find(token.text[at]) == std::string::npos) {
                capitals += token.text[at];
            }
        }
    }
    return capitals;
}

bool has_all_letters(const LetterSet& set, std::string_view capitals) {
    return std::ranges::all_of(capitals, [&](const char& capital) {
        return std::ranges::find(set.letters, std::string_view(&capital, 1)) != set.letters.end();
    });
}

std::optional<std::string> in_english_letters(std::string_view move, const LetterSet& set) {
    std::string english(move);
    for (std::size_t at = 0; at < move.size(); ++at) {
        if (!names_piece(move, at)) {
            continue;
        }
        const auto letter = std::ranges::find(set.letters, move.substr(at, 1));
        if (letter == set.letters.end()) {
            return std::nullopt;
        }
        english[at] = "NBRQK"[letter - set.letters.begin()];
    }
    return english;
}

}  // namespace ferz
