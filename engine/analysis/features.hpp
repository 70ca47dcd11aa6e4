#pragma once

#include "analysis/line.hpp"

/// Facts about a position that reasons other than tactics rest on.
namespace ferz {

inline constexpr Bitboard centre_squares = bit(D4) | bit(E4) | bit(D5) | bit(E5);

constexpr bool is_on_wing(Square square) {
    return file_of(square) != 3 && file_of(square) != 4;
}

/// Whether bringing the pieces out is still the business of the game.
bool is_opening_phase(const Position& position);

/// Whether so little is left that the kings can come out.
bool is_ending_phase(const Position& position);

/// The knights and bishops on their first rank.
Bitboard sleeping_pieces(const Position& position, Color color);

/// The pawns on the two ranks before a king on its first two, on its file and those beside it.
Bitboard shelter_pawns(const Position& position, Color color);

bool may_castle(const Position& position, Color color);

Bitboard passed_pawns(const Position& position, Color color);
Bitboard doubled_pawns(const Position& position, Color color);
Bitboard isolated_pawns(const Position& position, Color color);

/// How many squares the piece attacks that its own side does not fill.
int reach_of(const Position& position, Square square);

/// The number of king steps to the nearest of the four centre squares, counting files and ranks.
int distance_to_centre(Square square);

/// Whether the piece, of the side to move, has a move that loses nothing.
bool has_safe_move(const Position& position, Square square);

/// The best capture that the move threatens anew, were the other side to pass. No move if none.
Move new_threat(const Position& position, Move move);

/// Whether the first move takes a piece, not a pawn, and one of equal worth is taken back.
bool starts_even_trade(const Line& line);

}  // namespace ferz
