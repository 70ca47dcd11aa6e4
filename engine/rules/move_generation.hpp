#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace ferz {

MoveList legal_moves(const Position& position);

/// The legal captures and promotions to a queen.
MoveList noisy_moves(const Position& position);

/// The legal moves that are not noisy.
MoveList quiet_moves(const Position& position);

inline bool is_noisy(const Position& position, Move move) {
    return position.is_capture(move) || move.promotion() == Queen;
}

int count_legal_moves(const Position& position);

/// Takes any 16 bits, such as a move from a hash table.
bool is_legal(const Position& position, Move move);

/// The number of legal move sequences of `depth` plies.
std::uint64_t perft(const Position& position, int depth);

}  // namespace ferz
