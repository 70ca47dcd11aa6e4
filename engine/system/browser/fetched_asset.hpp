#pragma once

#include <optional>
#include <string_view>

namespace ferz {

/// A file of assets/ that the page fetches. It waits for the file, whose bytes then last for good,
/// aligned to 64 and followed by a zero. Nothing if the page has no such file.
std::optional<std::string_view> fetched_asset(std::string_view path);

}  // namespace ferz
