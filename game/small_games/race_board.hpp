#pragma once

#include <array>
#include <optional>
#include <stop_token>

#include "opponent/dice.hpp"
#include "rules/move.hpp"
#include "rules/setup.hpp"

namespace ferz {

/// Pawns and queens with no kings, and no en passant. A side wins by bringing a pawn to the last
/// rank, or by leaving the other with no move.
struct RaceBoard {
    /// White is to move.
    explicit RaceBoard(const Placement& pieces);

    Placement placement() const;
    Bitboard pieces(Color side) const { return pawns[side] | queens[side]; }
    /// Captures first.
    MoveList moves() const;
    RaceBoard after(Move move) const;
    /// The last move brought a pawn to the last rank.
    bool has_broken_through() const { return (pawns[~to_move] & back_rank(to_move)) != 0; }
    /// The side to move has then lost.
    bool is_over() const { return has_broken_through() || moves().empty(); }

    std::array<Bitboard, 2> pawns{};
    std::array<Bitboard, 2> queens{};
    Color to_move = White;
};

struct RaceSkill {
    /// How many plies it looks ahead.
    int sight = 1;
    /// By how much it may misjudge a move, where a pawn is 100.
    int whim = 0;
};

Move race_move(const RaceBoard& board, RaceSkill skill, Dice dice, const std::stop_token& stop);

}  // namespace ferz
