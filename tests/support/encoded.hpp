#pragma once

#include <optional>
#include <string>

namespace ferz::test {

/// Nothing if the encoding lacks one of the characters.
std::optional<std::string> encoded(std::string utf8, const char* encoding);

}  // namespace ferz::test
