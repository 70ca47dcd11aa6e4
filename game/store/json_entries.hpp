#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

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

inline bool is_flat(const nlohmann::json& entry) {
    return std::none_of(entry.begin(), entry.end(),
                        [](const nlohmann::json& part) { return part.is_structured(); });
}

/// Hands each entry of a list in `text` to `read`, which throws on one that makes no sense. Those
/// are noted in `bad_lines` and returned as JSON, to be written back. Throws if the list is damaged
/// beyond that.
template <typename Read>
std::vector<std::string> read_entries(std::string_view text, const nlohmann::json& list,
                                      std::vector<long>& bad_lines, const Read& read) {
    std::vector<std::string> unread;
    for (const nlohmann::json& entry : list.get_ref<const nlohmann::json::array_t&>()) {
        if (!is_flat(entry)) {
            throw std::invalid_argument("nested entry");
        }
        try {
            read(entry);
        } catch (const std::exception&) {
            bad_lines.push_back(line_of_entry(text, entry));
            unread.push_back(entry.dump());
        }
    }
    return unread;
}

}  // namespace ferz
