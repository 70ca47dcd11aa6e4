#pragma once

#include "analysis/judgement.hpp"

namespace ferz {

/// The least loss of material that counts as a piece: a knight for a pawn, a rook for a bishop.
inline constexpr int piece_loss = 200;

/// From here on a game is as good as decided, and winning chances hardly move.
inline constexpr Score decided_score = 500;

/// The verdict on a move and its causes, given its line and the best one. It searches nothing.
Judgement weigh_lines(const Decision& decision, SearchLine played, SearchLine best);

/// A gambit gives up a little by the engine's measure, and is no fault for all that.
bool is_sound_book_move(const Position& position, Move move);

/// Whether the reply takes a piece at once and keeps it, which the best move would not allow.
bool drops_piece(const Judgement& judgement);

/// Whether the move allows a mate that the best move avoids, or puts off by enough to matter.
bool hastens_mate(const Judgement& judgement);

/// The points of winning chances between two scores.
inline double chances_between(Score higher, Score lower) {
    return winning_chances(higher) - winning_chances(lower);
}

}  // namespace ferz
