#pragma once

#include <chrono>
#include <functional>

namespace ferz {

/// Says what the date is taken to be, which may be wrong. Any thread may ask.
using WallClock = std::function<std::chrono::sys_seconds()>;

inline std::chrono::sys_seconds system_wall_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace ferz
