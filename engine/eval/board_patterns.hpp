#pragma once

#include "rules/position.hpp"

// What the network's relations look for on the board.
namespace ferz {

inline Bitboard squares_ahead(Color color, Bitboard set) {
    Bitboard ahead = step_forward(color, set);
    for (const int bits : {8, 16, 32}) {
        ahead |= color == White ? ahead << bits : ahead >> bits;
    }
    return ahead;
}

inline Bitboard squares_beside(Bitboard set) {
    return step_west(set) | step_east(set);
}

/// Whether the enemy has only pawns, and its king is outside the square of this passed pawn.
inline bool outruns_the_king(const Position& position, Color us, Square pawn) {
    const Square enemy_king = position.king_square(~us);
    const Square queening = relative_square(us, make_square(file_of(pawn), 7));
    const int king_steps =
        square_distance(enemy_king, queening) - (position.side_to_move() == us ? 0 : 1);
    return position.pieces(~us) == (bit(enemy_king) | position.pieces(~us, Pawn)) &&
           7 - relative_rank(us, pawn) < king_steps;
}

/// The rank of the pawn that is nearest to our own end of the board, or 0 if there is none.
inline int rank_of_nearest(Color us, Bitboard pawns) {
    // With no pawn the far corner stands in, and its rank 7 becomes 0.
    const Square nearest =
        us == White ? first_square(pawns | bit(H8)) : last_square(pawns | bit(A1));
    return relative_rank(us, nearest) % 7;
}

/// A loop that is written out at compile time, so that each round's value is a constant. The
/// evaluation is a third of the search's time, and most of its branches then fold away.
template <auto... Values>
void for_each_of(auto visit) {
    (visit(Values), ...);
}

void for_each_color(auto visit) {
    for_each_of<White, Black>(visit);
}

void for_each_officer(auto visit) {
    for_each_of<Knight, Bishop, Rook, Queen>(visit);
}

}  // namespace ferz
