#pragma once

#include <filesystem>
#include <string_view>

namespace ferz {

/// Make every path from text with this. On Windows, GCC 12 takes a plain string for Latin-1.
inline std::filesystem::path path_from(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

}  // namespace ferz
