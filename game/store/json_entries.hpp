#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace ferz {

/// The parser keeps no places, so an entry is looked for by its longest value.
inline long line_of_entry(std::string_view text, const nlohmann::json& entry) {
    std::string longest;
    for (const nlohmann::json& part : entry) {
        longest = part.is_string() && part.dump().size() > longest.size() ? part.dump() : longest;
    }
    const std::size_t at = text.find(longest);
    return 1 + std::ranges::count(text.substr(0, at == std::string_view::npos ? 0 : at), '\n');
}

}  // namespace ferz
