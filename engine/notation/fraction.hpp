#pragma once

#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace ferz {

/// The number that a text begins with, such as -0.35. The browser's library has no `from_chars`
/// for fractions.
inline std::optional<double> leading_number(std::string_view text) {
    std::istringstream digits{
        std::string(text.substr(0, text.find_first_not_of("+-.0123456789eE")))};
    double number = 0;
    return digits >> number ? std::optional(number) : std::nullopt;
}

}  // namespace ferz
