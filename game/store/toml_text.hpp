#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>

namespace ferz {

/// toml++ would convert a fraction too, which is undefined behaviour for a huge one.
inline std::optional<int> whole_number_in(const toml::node* node) {
    return node != nullptr && node->is_integer() ? node->value<int>() : std::nullopt;
}

/// Use this, not toml++'s formatter. In 3.3 that leaves a key with a tab or an apostrophe unquoted,
/// and its layout of an array is undefined behaviour for some numbers.
std::string to_toml_text(const toml::table& table);

}  // namespace ferz
