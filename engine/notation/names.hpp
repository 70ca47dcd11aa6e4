#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "rules/types.hpp"

namespace ferz {

/// Russians write ё as е, as they please.
std::string without_yo(std::string text);

/// Equal for two spellings of one name: capitals, spaces and the dots of ё do not matter.
std::string name_key(std::string_view name);

/// The side of the person who goes by these names. Nothing unless exactly one side has one of them.
template <typename Names>
std::optional<Color> side_of(const Names& names, std::string_view white, std::string_view black) {
    const auto is_named = [&](std::string_view name) {
        return std::ranges::count(names, name_key(name), name_key) > 0;
    };
    const bool is_white = is_named(white);
    return is_white == is_named(black) ? std::nullopt : std::optional(is_white ? White : Black);
}

}  // namespace ferz
