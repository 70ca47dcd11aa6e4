#pragma once

#include <array>
#include <cstdint>

namespace ferz {

// These enums are unscoped because they index arrays everywhere.
enum Color : std::uint8_t { White, Black };

enum PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, NoPieceType };

// clang-format off
enum Piece : std::uint8_t {
    WhitePawn, BlackPawn, WhiteKnight, BlackKnight, WhiteBishop, BlackBishop,
    WhiteRook, BlackRook, WhiteQueen, BlackQueen, WhiteKing, BlackKing,
    NoPiece
};

enum Square : std::uint8_t {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
    NoSquare
};
// clang-format on

enum class Variant : std::uint8_t { Standard, Chess960 };

/// The hash of a position.
using Key = std::uint64_t;

inline constexpr std::array<Color, 2> colors{White, Black};
inline constexpr std::array<PieceType, 6> piece_types{Pawn, Knight, Bishop, Rook, Queen, King};

constexpr Color operator~(Color color) {
    return static_cast<Color>(color ^ 1);
}

constexpr Piece make_piece(Color color, PieceType type) {
    return static_cast<Piece>(type * 2 + color);
}

/// NoPieceType for NoPiece.
constexpr PieceType type_of(Piece piece) {
    return static_cast<PieceType>(piece >> 1);
}

constexpr Color color_of(Piece piece) {
    return static_cast<Color>(piece & 1);
}

/// Files and ranks count from 0.
constexpr Square make_square(int file, int rank) {
    return static_cast<Square>(rank * 8 + file);
}

constexpr int file_of(Square square) {
    return square & 7;
}

constexpr int rank_of(Square square) {
    return square >> 3;
}

constexpr bool on_board(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

/// The square as `color` sees it: Black's e8 is White's e1.
constexpr Square relative_square(Color color, Square square) {
    return static_cast<Square>(square ^ (color * 56));
}

constexpr int relative_rank(Color color, Square square) {
    return rank_of(relative_square(color, square));
}

constexpr Square offset(Square square, int steps) {
    return static_cast<Square>(square + steps);
}

/// The offset of one pawn step.
constexpr int forward(Color color) {
    return color == White ? 8 : -8;
}

/// The number of king steps between two squares.
constexpr int square_distance(Square a, Square b) {
    const int files = file_of(a) > file_of(b) ? file_of(a) - file_of(b) : file_of(b) - file_of(a);
    const int ranks = a > b ? rank_of(a) - rank_of(b) : rank_of(b) - rank_of(a);
    return files > ranks ? files : ranks;
}

}  // namespace ferz
