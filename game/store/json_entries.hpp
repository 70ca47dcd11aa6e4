#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>
#include "store/shared_file.hpp"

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

/// Writing an entry back takes a call for each level, so a very deep one would overflow the stack.
inline bool is_within_depth(const nlohmann::json& entry, int levels) {
    return !entry.is_structured() ||
           (levels > 0 &&
            std::all_of(entry.begin(), entry.end(), [levels](const nlohmann::json& part) {
                return is_within_depth(part, levels - 1);
            }));
}

/// Hands each entry of the list of this name to `read`, which throws on one that makes no sense.
/// Those go to the content's `bad_lines` and `unread_entries`. Throws if the list is missing, or
/// damaged beyond that.
template <typename Value, typename Read>
void read_entries(std::string_view text, const nlohmann::json& root, const char* list,
                  FileContent<Value>& content, const Read& read) {
    constexpr int deepest_entry = 3;
    for (const nlohmann::json& entry : root.at(list).get_ref<const nlohmann::json::array_t&>()) {
        if (!is_within_depth(entry, deepest_entry)) {
            throw std::invalid_argument("nested entry");
        }
        try {
            read(entry);
        } catch (const std::exception&) {
            content.bad_lines.push_back(line_of_entry(text, entry));
            content.value.unread_entries[list].push_back(entry.dump());
        }
    }
}

}  // namespace ferz
