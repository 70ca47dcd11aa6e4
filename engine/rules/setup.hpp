#pragma once

#include <array>

#include "rules/bitboard.hpp"

namespace ferz {

/// The piece on each square.
using Placement = std::array<Piece, 64>;

inline constexpr Placement empty_placement = [] {
    Placement placement{};
    placement.fill(NoPiece);
    return placement;
}();

/// Pieces and rights as a FEN or an editor gives them, unchecked.
/// `Position::from_setup` makes a position of them.
struct Setup {
    Placement placement = empty_placement;
    Color side_to_move = White;
    /// The rooks that may still castle.
    Bitboard castling_rooks = 0;
    /// The square that a pawn has just passed over by a double step.
    Square passed_square = NoSquare;
    int halfmove_clock = 0;
    int fullmove_number = 1;
    Variant variant = Variant::Standard;

    bool operator==(const Setup&) const = default;
};

enum class SetupProblem : std::uint8_t {
    NoKing,
    SeveralKings,
    PawnOnBackRank,
    TooManyPawns,
    /// More than promoting the missing pawns could give.
    TooManyPieces,
    KingsTouch,
    WaitingSideInCheck,
    /// No single move gives check with these pieces at once.
    ImpossibleCheck,
};

/// Why a setup cannot be played.
struct SetupError {
    SetupProblem problem;
    /// The side whose pieces are wrong, or whose king is in check.
    Color color;
    /// The pieces at fault; for a check, the ones that give it.
    Bitboard squares = 0;
};

inline constexpr int chess960_start_count = 960;
inline constexpr int standard_start_number = 518;

/// The Chess960 start with this number, from 0 to 959, in Scharnagl's numbering.
Setup chess960_setup(int number);

Setup standard_setup();

}  // namespace ferz
