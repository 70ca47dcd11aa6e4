#pragma once

#include <bit>
#include <cstdint>

#include "rules/types.hpp"

namespace ferz {

/// A set of squares, one bit each.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xAA55AA55AA55AA55;

constexpr Bitboard bit(Square square) {
    return Bitboard{1} << square;
}

constexpr Bitboard file_squares(int file) {
    return Bitboard{0x0101010101010101} << file;
}

constexpr Bitboard rank_squares(int rank) {
    return Bitboard{0xFF} << (8 * rank);
}

constexpr Bitboard back_rank(Color color) {
    return rank_squares(color == White ? 0 : 7);
}

constexpr bool contains(Bitboard set, Square square) {
    return ((set >> square) & 1) != 0;
}

constexpr int count(Bitboard set) {
    return std::popcount(set);
}

constexpr bool several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

/// The set must not be empty.
constexpr Square first_square(Bitboard set) {
    return static_cast<Square>(__builtin_ctzll(set));
}

/// The set must not be empty.
constexpr Square last_square(Bitboard set) {
    return static_cast<Square>(63 - __builtin_clzll(set));
}

constexpr Bitboard step_forward(Color color, Bitboard set) {
    return color == White ? set << 8 : set >> 8;
}

constexpr Bitboard step_west(Bitboard set) {
    return (set & ~file_squares(0)) >> 1;
}

constexpr Bitboard step_east(Bitboard set) {
    return (set & ~file_squares(7)) << 1;
}

/// For loops: `for (const Square square : Squares(set))`.
class Squares {
public:
    constexpr explicit Squares(Bitboard set) : rest_(set) {}

    constexpr Squares begin() const { return *this; }
    static constexpr Squares end() { return Squares(0); }
    constexpr Square operator*() const { return first_square(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Squares&) const = default;

private:
    Bitboard rest_;
};

}  // namespace ferz
