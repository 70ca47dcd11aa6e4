#pragma once

#include <array>

#include "rules/position.hpp"

namespace ferz {

/// What pieces are worth in an exchange, in centipawns, by PieceType.
inline constexpr std::array<int, 7> exchange_values{100, 300, 300, 500, 900, 0, 0};

/// How much more material `side` has, in centipawns.
inline int material_lead(const Position& position, Color side) {
    int lead = 0;
    for (const PieceType type : {Pawn, Knight, Bishop, Rook, Queen}) {
        lead += exchange_values[type] *
                (count(position.pieces(side, type)) - count(position.pieces(~side, type)));
    }
    return lead;
}

/// The material that a legal move wins if both sides go on capturing on its square, cheapest
/// piece first, for as long as it pays ("static exchange evaluation").
int exchange_value(const Position& position, Move move);

/// The same as `exchange_value(position, move) >= threshold`, and faster.
bool exchange_at_least(const Position& position, Move move, int threshold);

}  // namespace ferz
