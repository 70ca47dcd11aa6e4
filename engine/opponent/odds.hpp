#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/position.hpp"

namespace ferz {

/// What the computer gives up before the game starts.
enum class Odds : std::uint8_t { None, Knight, Rook, Queen, HalfTime, FifthOfTime };

inline constexpr std::array all_odds{Odds::None,  Odds::Knight,   Odds::Rook,
                                     Odds::Queen, Odds::HalfTime, Odds::FifthOfTime};

/// A lasting name, for files.
std::string_view odds_code(Odds odds);
std::optional<Odds> odds_from_code(std::string_view code);

/// Takes the piece off the back rank of `giver`, from the queen's side as is the custom.
/// A position that has no such piece, or would not be lawful without it, stays as it is.
Position with_odds(const Position& start, Color giver, Odds odds);

/// The giver's share of a starting time or an increment.
std::chrono::milliseconds with_odds(std::chrono::milliseconds time, Odds odds);

}  // namespace ferz
