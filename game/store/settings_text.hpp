#pragma once

#include "store/settings.hpp"

// The settings as TOML.
namespace ferz {

inline constexpr int settings_version = 1;

/// Nothing if the text is damaged.
std::optional<int> version_of_settings(std::string_view text);

/// The defaults, if the text is damaged.
Settings read_settings(std::string_view text);

/// The text, or else the defaults, with the fields in which `after` differs from `before`.
std::string with_changes(const std::optional<std::string>& text, const Settings& before,
                         const Settings& after);

}  // namespace ferz
