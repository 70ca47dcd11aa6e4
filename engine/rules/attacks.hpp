#pragma once

#include <array>

#include "rules/bitboard.hpp"

namespace ferz {

/// For each way of attacking, the squares whose pieces are worth looking at.
struct AttackSources {
    Bitboard knights = all_squares;
    Bitboard diagonal_sliders = all_squares;
    Bitboard straight_sliders = all_squares;
};

namespace detail {

/// A perfect hash from the blockers of a sliding piece to its attacks ("magic bitboards").
struct SliderIndex {
    Bitboard blockers;
    Bitboard multiplier;
    const Bitboard* attacks;
    unsigned shift;

    std::uint64_t slot(Bitboard occupied) const {
        return ((occupied & blockers) * multiplier) >> shift;
    }
};

struct AttackTables {
    AttackTables();

    template <class T>
    using BySquare = std::array<T, 64>;

    alignas(64) BySquare<SliderIndex> bishop{};
    BySquare<SliderIndex> rook{};
    BySquare<Bitboard> knight{};
    BySquare<Bitboard> king{};
    BySquare<Bitboard> diagonals{};
    BySquare<Bitboard> straights{};
    BySquare<AttackSources> king_zone_sources{};
    std::array<BySquare<Bitboard>, 2> pawn{};
    BySquare<BySquare<Bitboard>> between{};
    BySquare<BySquare<Bitboard>> line{};
    std::array<Bitboard, 5248 + 102400> slider_attacks{};
};

extern const AttackTables attack_tables;

}  // namespace detail

inline Bitboard pawn_attacks(Color color, Square square) {
    return detail::attack_tables.pawn[color][square];
}

constexpr Bitboard attacks_of_pawns(Color color, Bitboard pawns) {
    return step_forward(color, step_west(pawns) | step_east(pawns));
}

inline Bitboard knight_attacks(Square square) {
    return detail::attack_tables.knight[square];
}

inline Bitboard king_attacks(Square square) {
    return detail::attack_tables.king[square];
}

inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
    const detail::SliderIndex& index = detail::attack_tables.bishop[square];
    return index.attacks[index.slot(occupied)];
}

inline Bitboard rook_attacks(Square square, Bitboard occupied) {
    const detail::SliderIndex& index = detail::attack_tables.rook[square];
    return index.attacks[index.slot(occupied)];
}

/// A bishop's reach on an empty board.
inline Bitboard diagonals(Square square) {
    return detail::attack_tables.diagonals[square];
}

/// A rook's reach on an empty board.
inline Bitboard straights(Square square) {
    return detail::attack_tables.straights[square];
}

/// From where, on an empty board, a square next to this one can be attacked.
inline const AttackSources& king_zone_sources(Square king) {
    return detail::attack_tables.king_zone_sources[king];
}

inline Bitboard attacks(Piece piece, Square square, Bitboard occupied) {
    switch (type_of(piece)) {
        case Pawn:
            return pawn_attacks(color_of(piece), square);
        case Knight:
            return knight_attacks(square);
        case Bishop:
            return bishop_attacks(square, occupied);
        case Rook:
            return rook_attacks(square, occupied);
        case Queen:
            return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
        case King:
            return king_attacks(square);
        default:
            return 0;
    }
}

/// The squares strictly between two on one rank, file or diagonal; otherwise none.
inline Bitboard between(Square a, Square b) {
    return detail::attack_tables.between[a][b];
}

/// The whole rank, file or diagonal through two squares; otherwise none.
inline Bitboard line_through(Square a, Square b) {
    return detail::attack_tables.line[a][b];
}

}  // namespace ferz
