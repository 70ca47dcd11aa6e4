#pragma once

#include <algorithm>
#include <cstdlib>

#include "rules/position.hpp"

namespace ferz::geometry {

inline Bitboard neighbouring_files(Square square) {
    const Bitboard file = file_squares(file_of(square));
    return step_west(file) | step_east(file);
}

inline Bitboard ranks_ahead(Color side, Square square) {
    const int rank = rank_of(square);
    return side == White ? (all_squares << 8) << (8 * rank)
                         : (all_squares >> 8) >> (8 * (7 - rank));
}

inline bool is_passed(const Position& position, Color side, Square square) {
    const Bitboard lanes = neighbouring_files(square) | file_squares(file_of(square));
    return (lanes & ranks_ahead(side, square) & position.pieces(~side, Pawn)) == 0;
}

/// 8 if there are none.
inline int distance_to_nearest(Square square, Bitboard others) {
    int nearest = 8;
    for (const Square other : Squares(others)) {
        nearest = std::min(nearest, square_distance(square, other));
    }
    return nearest;
}

inline Square queening_square(Color side, Square pawn) {
    return relative_square(side, make_square(file_of(pawn), 7));
}

/// From 0 in the centre to 6 in a corner.
inline int distance_from_centre(Square square) {
    return (std::abs(2 * file_of(square) - 7) + std::abs(2 * rank_of(square) - 7)) / 2 - 1;
}

}  // namespace ferz::geometry
