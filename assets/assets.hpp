#pragma once

#include <string_view>
#include <vector>

namespace ferz {

/// A file under assets/, compiled into the program. Its bytes are aligned to 64 and followed by
/// a zero.
struct Asset {
    std::string_view path;
    std::string_view bytes;
};

/// Sorted by path.
const std::vector<Asset>& all_assets();

/// The bytes of a file such as "pieces/white_knight.svg". A wrong path is a programming error,
/// and throws std::out_of_range with the path in its message. In a browser the networks and the
/// catalogues come after the program: they are not listed, and this waits for them.
std::string_view asset(std::string_view path);

/// The sorted paths of all files under a folder such as "languages/ru".
std::vector<std::string_view> assets_in(std::string_view folder);

}  // namespace ferz
