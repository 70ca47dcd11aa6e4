#pragma once

#include <toml++/toml.h>

#include <optional>
#include <sstream>
#include <string>

namespace ferz {

/// toml++ would convert a fraction too, which is undefined behaviour for a huge one.
inline std::optional<int> whole_number_in(const toml::node* node) {
    return node != nullptr && node->is_integer() ? node->value<int>() : std::nullopt;
}

/// With escaped strings only: toml++ 3.3 writes a literal one even around three apostrophes.
inline std::string to_toml_text(const toml::table& table) {
    std::ostringstream text;
    text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

}  // namespace ferz
