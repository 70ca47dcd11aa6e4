#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>

namespace ferz {

/// How much time a game allows. Unknown is for games to learn from whose record does not say.
enum class Speed : std::uint8_t { FastBlitz, Blitz, Rapid, SlowRapid, Classical, Unknown };

/// By the time for forty moves, as Lichess reckons, with its blitz and its rapid each cut in two.
inline Speed speed_of(std::chrono::milliseconds base, std::chrono::milliseconds increment) {
    constexpr std::array<std::chrono::minutes::rep, 4> shortest_minutes{5, 8, 15, 25};
    const auto length = std::chrono::floor<std::chrono::minutes>(base + 40 * increment);
    return static_cast<Speed>(std::ranges::upper_bound(shortest_minutes, length.count()) -
                              shortest_minutes.begin());
}

}  // namespace ferz
