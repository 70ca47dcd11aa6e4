#pragma once

#include <optional>

#include "rules/exchange.hpp"
#include "rules/position.hpp"

namespace ferz {

struct BoardPiece {
    PieceType type = NoPieceType;
    Square square = NoSquare;

    explicit operator bool() const { return type != NoPieceType; }
    bool operator==(const BoardPiece&) const = default;
};

inline BoardPiece piece_at(const Position& position, Square square) {
    return {type_of(position.piece_on(square)), square};
}

/// What it costs to leave the piece to be taken: its value in centipawns, the king above all.
int worth(PieceType type);

/// The pieces of the other side that the piece on `square` attacks.
Bitboard victims_of(const Position& position, Square square);

/// Whether a piece of its own side would guard `square` once the piece on `taker` took there.
bool is_guarded(const Position& position, Square square, Square taker);

/// Whether the piece on `from`, which attacks the one on `to`, is cheaper or takes it for free.
bool endangers(const Position& position, Square from, Square to);

/// The most that the side to move wins by starting an exchange on `square`; at least 0.
int best_capture_gain(const Position& position, Square square);

/// The piece of the same side that the one on `front` hides from the slider on `slider`.
BoardPiece piece_behind(const Position& position, Square slider, Square front);

struct Pin {
    BoardPiece pinner;
    /// The king, or a more valuable piece that would be lost.
    BoardPiece shielded;
};

std::optional<Pin> pin_on(const Position& position, Square square);

/// Whether the side to move can put another man between the two, and not lose it at once.
bool can_block_safely(const Position& position, Square pinner, Square pinned);

/// A move that mates at once, or no move.
Move mating_move(const Position& position);

bool is_passed_pawn(const Position& position, Square square);

/// The squares that a pawn of `color` on `square` has still to cross.
Bitboard path_ahead(Color color, Square square);

/// The knights, bishops, rooks and queens.
Bitboard officers_of(const Position& position, Color color);

struct Grab {
    Move move{};
    int gain = 0;
};

/// The capture that wins most for the side to move, by the exchange on its square alone.
Grab best_grab(const Position& position);

/// What the other side can win at once after a move, less what the move took.
int material_dropped(const Position& position, Move move);

/// The position with the other side to move. Nothing in check, where no pass can be imagined.
std::optional<Position> after_pass(const Position& position);

}  // namespace ferz
