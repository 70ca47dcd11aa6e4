#pragma once

#include <cstddef>

namespace ferz {

/// Memory for a large table that is read at random, to be released with std::free. Null if the
/// machine cannot spare that much.
void* allocate_megabytes(std::size_t megabytes);

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

}  // namespace ferz
