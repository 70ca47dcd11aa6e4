#pragma once

#include <toml++/toml.h>

#include <sstream>
#include <string>

namespace ferz {

/// With escaped strings only: toml++ 3.3 writes a literal one even around three apostrophes.
inline std::string to_toml_text(const toml::table& table) {
    std::ostringstream text;
    text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

}  // namespace ferz
