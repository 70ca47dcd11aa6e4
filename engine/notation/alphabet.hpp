#pragma once

#include <string>
#include <string_view>

namespace ferz {

/// Sorts as a dictionary does, whatever the capitals and accents: "Überlastung" stands under U.
std::string alphabet_key(std::string_view utf8);

}  // namespace ferz
