#pragma once

#include "store/settings.hpp"
#include "store/shared_file.hpp"

// The settings as TOML.
namespace ferz {

inline constexpr int settings_version = 1;

/// A field that is absent, or on a bad line, keeps its default.
FileReading<Settings> parse_settings(std::string_view text);

/// The defaults, if the text is damaged.
Settings read_settings(std::string_view text);

/// `settings`, with the fields in which `after` differs from `before`.
Settings with_changes(Settings settings, const Settings& before, const Settings& after);

/// Changes only the lines of `stored` that have to change, so notes and unknown keys stay.
std::string to_settings_text(const Settings& settings, const std::optional<std::string>& stored);

}  // namespace ferz
