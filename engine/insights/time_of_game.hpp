#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "notation/pgn_game.hpp"

namespace ferz {

enum class GameSpeed : std::uint8_t { Bullet, Blitz, Rapid, Classical, Daily, Untimed };

inline constexpr std::array game_speeds{GameSpeed::Bullet,    GameSpeed::Blitz, GameSpeed::Rapid,
                                        GameSpeed::Classical, GameSpeed::Daily, GameSpeed::Untimed};

/// The word on the command line and in JSON, such as "blitz".
std::string_view speed_name(GameSpeed speed);
std::optional<GameSpeed> speed_named(std::string_view name);

/// What a game's tags say of its clock.
struct TimeOfGame {
    /// Untimed too where the tags do not say.
    GameSpeed speed = GameSpeed::Untimed;
    std::chrono::seconds increment{};
    bool ended_on_time = false;
};

/// The speeds are Lichess's, by the time that forty moves may take.
TimeOfGame time_of_game(const Tags& tags, Color side);

}  // namespace ferz
