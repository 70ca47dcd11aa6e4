#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// MinGW takes a plain string for Latin-1, and knows nothing of //server/share: `generic_string`,
// `lexically_normal` and `/` make a folder of this drive out of it. So use these.
namespace ferz {

using Path = std::filesystem::path;

/// For all text but an ASCII literal.
inline Path path_from(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// UTF-8, with forward slashes.
std::string text_of(const Path& path);

/// Where `path` leads from `folder`, with no "." or ".." and no slash at its end.
Path resolved(const Path& folder, const Path& path);

}  // namespace ferz
