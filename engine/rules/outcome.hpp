#pragma once

#include <span>

#include "rules/position.hpp"

namespace ferz {

/// What the board says by itself, in order of precedence.
enum class Status : std::uint8_t {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    SeventyFiveMoves,
    FivefoldRepetition,
    Ongoing
};

/// Draws that a player may claim. They do not end the game by themselves.
struct Claims {
    bool threefold_repetition = false;
    bool fifty_moves = false;

    bool any() const { return threefold_repetition || fifty_moves; }
};

/// The keys of the positions that came before the current one, oldest first.
using KeyHistory = std::span<const Key>;

Status status_of(const Position& position, KeyHistory earlier = {});

Claims claims_in(const Position& position, KeyHistory earlier);

/// How often the position has stood on the board, this time included.
int occurrences(const Position& position, KeyHistory earlier);

bool is_checkmate(const Position& position);

/// Whether the material lets `color` mate at all, even with the other side's help.
bool has_mating_material(const Position& position, Color color);

inline bool is_insufficient_material(const Position& position) {
    return (position.pieces(Pawn) | position.straight_sliders()) == 0 &&
           !has_mating_material(position, White) && !has_mating_material(position, Black);
}

}  // namespace ferz
