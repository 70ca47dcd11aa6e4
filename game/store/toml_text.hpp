#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "store/shared_file.hpp"

namespace ferz {

/// toml++ would convert a fraction too, which is undefined behaviour for a huge one.
inline std::optional<int> whole_number_in(const toml::node* node) {
    return node != nullptr && node->is_integer() ? node->value<int>() : std::nullopt;
}

/// Of 50, 50.0, "50" or "50%".
std::optional<std::int64_t> rounded_number_in(const toml::node& node);

/// A string as it is, and a whole number or a truth value as it is written.
std::optional<std::string> scalar_text(const toml::node& node);

bool is_same_scalar(const toml::node& a, const toml::node& b);

bool is_bare_key(std::string_view key);

tl::expected<toml::table, FileError> parse_toml(std::string_view text);

/// For a table of Ferz's own making, with bare keys and no arrays of fractions: toml++ 3.3 leaves a
/// key with a tab unquoted, and its layout of such an array is undefined behaviour.
std::string to_toml_text(const toml::table& table);

struct TomlChange {
    std::string key;
    const toml::node* value = nullptr;
    /// The value that was parsed from the text, if it has the key.
    const toml::node* replaced = nullptr;
};

/// Sets keys of the top table, and leaves every other line as it is.
std::string with_lines_changed(std::string_view text, std::span<const TomlChange> changes);

}  // namespace ferz
