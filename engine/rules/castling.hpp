#pragma once

#include "rules/attacks.hpp"
#include "rules/move.hpp"

namespace ferz {

/// The squares that the king crosses or lands on.
inline Bitboard castling_king_path(Move castling) {
    return between(castling.from(), castling.destination()) | bit(castling.destination());
}

/// The squares that must be empty.
inline Bitboard castling_clearance(Move castling) {
    const Square rook_end = castling.rook_destination();
    const Bitboard rook_path = between(castling.to(), rook_end) | bit(rook_end);
    return (castling_king_path(castling) | rook_path) & ~bit(castling.from()) & ~bit(castling.to());
}

}  // namespace ferz
