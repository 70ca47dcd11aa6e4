#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include "system/desktop.hpp"

namespace ferz {

/// Says what the date is taken to be, which may be wrong. Any thread may ask.
using WallClock = std::function<std::chrono::sys_seconds()>;

inline std::chrono::sys_seconds system_wall_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// "2026-03-01", in the user's time zone.
inline std::string local_day(std::chrono::sys_seconds time) {
    const std::string text = local_time_text(time);
    return text.substr(0, text.find(' '));
}

/// The start of the year 9999, in seconds. No later time is read from a file.
inline constexpr std::int64_t latest_stored_time = 253'370'764'800;

}  // namespace ferz
