#pragma once

#include <array>

#include "rules/position.hpp"

namespace ferz {

/// What pieces are worth in an exchange, in centipawns, by PieceType.
inline constexpr std::array<int, 7> exchange_values{100, 300, 300, 500, 900, 0, 0};

/// The material that a legal move wins if both sides go on capturing on its square, cheapest
/// piece first, for as long as it pays ("static exchange evaluation").
int exchange_value(const Position& position, Move move);

/// The same as `exchange_value(position, move) >= threshold`, and faster.
bool exchange_at_least(const Position& position, Move move, int threshold);

}  // namespace ferz
