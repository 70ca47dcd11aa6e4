#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace ferz {

/// Contents by name. The names are ASCII, which reads the same in every locale.
using ZipMembers = std::map<std::string, std::string>;

std::optional<std::string> zipped(const ZipMembers& members);

/// Nothing if it is no zip, is damaged or cut short, or unpacks to more than `most_bytes`.
std::optional<ZipMembers> unzipped(std::string_view bytes, std::size_t most_bytes);

}  // namespace ferz
