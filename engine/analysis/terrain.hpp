#pragma once

#include <vector>

#include "rules/position.hpp"

/// The lasting features of a board, as a player reads them: squares, files, pawns and kings.
namespace ferz {

/// The same board with `side` to move. The other side must not be in check.
Position with_turn(const Position& position, Color side);

/// A square of the fourth to sixth rank, off the edge, that a pawn of `side` guards and that no
/// enemy pawn can ever attack.
Bitboard outpost_squares(const Position& position, Color side);

/// Pawns on a file with no enemy pawn, left behind by their neighbours and held by an enemy pawn.
Bitboard lagging_pawns(const Position& position, Color side);

/// Isolated and lagging pawns, which only pieces can defend. A passed pawn is not among them.
Bitboard weak_pawns(const Position& position, Color side);

/// Whether `side` has no pawn on the file.
bool is_open_for(const Position& position, Color side, int file);
bool is_open_file(const Position& position, int file);

/// The squares that the piece can go to without being taken by a cheaper piece or for nothing.
Bitboard safe_squares(const Position& position, Square square);

/// The pieces of `side`, pawns and king aside, that bear on the squares next to the enemy king.
Bitboard besiegers(const Position& position, Color side);

/// How many of the three files by the king have no pawn of its own close in front of it.
int shelter_gaps(const Position& position, Color side);

/// Whether the king still stands on the d-file or the e-file while the enemy has a queen.
bool is_king_in_centre(const Position& position, Color side);

/// Whether each side has one rook, and no other piece.
bool is_rook_ending(const Position& position);

/// The pawns that stand fixed on the bishop's colour, on the four middle files.
Bitboard pawns_in_the_way(const Position& position, Square bishop);

/// The shortest way, by safe and empty squares, for the piece to reach any of `goals`. Empty if it
/// takes more than `most` moves.
std::vector<Move> route_to(const Position& position, Square piece, Bitboard goals, int most);

}  // namespace ferz
