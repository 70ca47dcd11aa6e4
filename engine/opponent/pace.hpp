#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace ferz {

/// How long the opponent takes over its moves.
enum class Pace : std::uint8_t {
    AtOnce,
    /// Long enough to follow the game: a few seconds at most.
    Brisk,
    /// As long as a person would, so that it can be pressed on the clock.
    LikeAPerson,
};

/// The pace for a player who has chosen none, by the game's starting time if it has a clock.
constexpr Pace default_pace(std::optional<std::chrono::milliseconds> starting_time) {
    return starting_time && *starting_time <= std::chrono::minutes(5) ? Pace::LikeAPerson
                                                                      : Pace::Brisk;
}

}  // namespace ferz
