#pragma once

#include <cstddef>

namespace ferz {

/// Memory for a large table that is read at random. Null if the machine cannot spare that much.
void* allocate_megabytes(std::size_t megabytes);

/// On Linux, std::free does the same.
void release_megabytes(void* memory);

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

}  // namespace ferz
