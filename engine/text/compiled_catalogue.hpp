#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// What GNU gettext made of assets/languages/ during the build.
namespace ferz {

/// A translation from the bytes of a .mo file of our own, or null. `form` counts from 0.
const char* find_translation(std::string_view mo_file, std::string_view context,
                             std::string_view english, std::size_t form = 0);

/// Which form a count takes, by the Plural-Forms of the language with this code.
std::size_t plural_form_index(std::string_view code, std::uint64_t n);

}  // namespace ferz
