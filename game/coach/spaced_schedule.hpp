#pragma once

#include <algorithm>
#include <array>
#include <chrono>

/// When to ask again about something that the player is learning by heart.
namespace ferz {

using WallTime = std::chrono::sys_seconds;

/// By the number of right answers in a row.
inline constexpr std::array<int, 5> days_between_askings{1, 1, 3, 7, 21};

/// After the last step of the schedule, that step is repeated.
constexpr WallTime next_asking(int streak, WallTime now) {
    // So that what is set in the evening is due on the next afternoon as well.
    constexpr std::chrono::hours early_by{6};
    const int days = streak < std::ssize(days_between_askings) ? days_between_askings[streak]
                                                               : days_between_askings.back();
    return now + std::chrono::days(days) - early_by;
}

/// A time beyond the schedule's last step was set by a clock that was wrong, and is not waited for.
constexpr bool has_come(WallTime due, WallTime now) {
    return due <= now || due - std::chrono::days(days_between_askings.back()) > now;
}

/// In whole days, and at least one.
constexpr long days_until(WallTime due, WallTime now) {
    return std::max(1L, static_cast<long>(std::chrono::ceil<std::chrono::days>(due - now).count()));
}

}  // namespace ferz
