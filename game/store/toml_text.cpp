#include "store/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>
#include <string_view>
#include <vector>

namespace ferz {
namespace {

using Texts = std::vector<std::string>;

/// With escaped strings only: toml++ 3.3 writes a literal one even around three apostrophes.
std::string scalar_text(const toml::node& scalar) {
    std::ostringstream text;
    text << toml::toml_formatter(scalar, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string key_text(std::string_view key) {
    constexpr std::string_view bare_characters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    const bool bare = !key.empty() && key.find_first_not_of(bare_characters) == std::string::npos;
    return bare ? std::string(key) : scalar_text(toml::value<std::string>(key));
}

std::string value_text(const toml::node& value);

/// Inner tables become dotted keys, because the parser limits how deep braces may nest.
Texts assignments_in(const toml::table& table, const std::string& prefix = "") {
    Texts assignments;
    for (const auto& [key, value] : table) {
        const std::string name = prefix + key_text(key.str());
        if (const toml::table* inner = value.as_table(); inner != nullptr && !inner->empty()) {
            const Texts dotted = assignments_in(*inner, name + ".");
            assignments.insert(assignments.end(), dotted.begin(), dotted.end());
        } else {
            assignments.push_back(name + " = " + value_text(value));
        }
    }
    return assignments;
}

std::string value_text(const toml::node& value) {
    if (const toml::table* table = value.as_table()) {
        return fmt::format("{{{}}}", fmt::join(assignments_in(*table), ", "));
    }
    if (const toml::array* array = value.as_array()) {
        Texts items;
        for (const toml::node& item : *array) {
            items.push_back(value_text(item));
        }
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    return scalar_text(value);
}

}  // namespace

std::string to_toml_text(const toml::table& table) {
    std::string values;
    std::string sections;
    for (const auto& [key, value] : table) {
        if (const toml::table* section = value.as_table()) {
            sections += "\n[" + key_text(key.str()) + "]\n";
            for (const std::string& assignment : assignments_in(*section)) {
                sections += assignment + '\n';
            }
        } else {
            values += key_text(key.str()) + " = " + value_text(value) + '\n';
        }
    }
    return values + sections;
}

}  // namespace ferz
