#pragma once

#include <string_view>

#include "notation/letters.hpp"
#include "rules/refusal.hpp"

namespace ferz {

/// Reads two squares and an optional small piece letter, as in "e7e8q", with no regard to a
/// position. Any other text gives an attempt that the rules refuse as unreadable.
constexpr MoveAttempt parse_attempt(std::string_view text) {
    if (text.size() != 4 && text.size() != 5) {
        return {};
    }
    const auto from = parse_square(text.substr(0, 2));
    const auto to = parse_square(text.substr(2, 2));
    if (!from || !to) {
        return {};
    }
    if (text.size() == 4) {
        return {*from, *to};
    }
    const auto piece = parse_piece_letter(text.back());
    return piece && color_of(*piece) == Black ? MoveAttempt{*from, *to, type_of(*piece)}
                                              : MoveAttempt{};
}

}  // namespace ferz
