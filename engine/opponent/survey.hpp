#pragma once

#include <array>

#include "rules/position.hpp"

namespace ferz {

/// The squares that one side attacks.
struct Reach {
    std::array<Bitboard, 6> by_type{};
    Bitboard all = 0;
    Bitboard twice = 0;

    /// NoPieceType if none attacks the square.
    PieceType cheapest_on(Square square) const;
};

/// What one side could do if it were to move.
struct Prospects {
    /// The capture or promotion that wins most, and how much, in centipawns.
    Move best_capture{};
    int gain = 0;
    /// The squares on which it wins material.
    Bitboard prey = 0;
    bool mate = false;
    int safe_checks = 0;
    /// 1 for a safe move that attacks two targets, 2 if the king is one of them.
    int fork = 0;
};

/// What a player takes in of a position without calculating. It owes nothing to the evaluation, so
/// the policy network outlives any change there.
struct Survey {
    explicit Survey(const Position& position);

    std::array<Reach, 2> reach;
    /// Empty for a side that is giving check.
    std::array<Prospects, 2> prospects;
};

/// The lead of the side to move, in centipawns.
int movers_lead(const Position& position);

/// The same, once the captures that pay have been played out.
int settled_material_lead(const Position& position);

}  // namespace ferz
