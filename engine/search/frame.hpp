#pragma once

#include <array>
#include <cstdlib>

#include "rules/move_generation.hpp"
#include "search/score.hpp"
#include "search/tuning.hpp"

namespace ferz {

/// A running average of bonuses that stays within the history limit.
class Tally {
public:
    int value() const { return value_; }
    void add(int bonus) {
        value_ = static_cast<std::int16_t>(value_ + bonus -
                                           value_ * std::abs(bonus) / tuning::history_limit);
    }

private:
    std::int16_t value_ = 0;
};

template <class T>
using ByPieceAndSquare = std::array<std::array<T, 64>, 12>;

/// One ply of the line being searched. Frames lie in an array, so `frame - 1` is the parent.
struct Frame {
    Position position;
    int ply = 0;
    /// Plies since the last capture, pawn move or null move.
    int reversible_plies = 0;
    Score static_eval = no_score;
    /// The squares that the waiting side attacks.
    Bitboard threats = 0;
    /// By piece type, the squares where a cheaper piece would take it.
    std::array<Bitboard, 6> perils{};
    /// By piece type, the squares from which it would give check.
    std::array<Bitboard, 6> checking_squares{};
    Move killer{};
    /// The move left out while testing whether it is the only good one.
    Move excluded{};
    int double_extensions = 0;
    int cutoffs = 0;
    /// How far the corrections moved the evaluation, either way.
    Score doubt = 0;
    /// By how many plies the search of this position was shortened.
    int reduced_by = 0;

    /// The move being tried, and how well replies to it have done.
    Move move{};
    Piece moved = NoPiece;
    ByPieceAndSquare<Tally>* replies = nullptr;

    std::array<Move, max_ply> best_line{};
    int best_line_length = 0;

    /// Finds what the order of quiet moves depends on.
    void survey() {
        const Color them = ~position.side_to_move();
        const Square king = position.king_square(them);
        const Bitboard diagonal = bishop_attacks(king, position.occupied());
        const Bitboard straight = rook_attacks(king, position.occupied());
        find_threats();
        checking_squares = {pawn_attacks(them, king),
                            knight_attacks(king),
                            diagonal,
                            straight,
                            diagonal | straight,
                            0};
    }

    void find_threats() {
        const Color them = ~position.side_to_move();
        const auto add = [&](PieceType type) {
            for (const Square square : Squares(position.pieces(them, type))) {
                threats |= attacks(make_piece(them, type), square, position.occupied());
            }
        };
        threats = attacks_of_pawns(them, position.pieces(them, Pawn));
        perils[Knight] = perils[Bishop] = threats;
        add(Knight);
        add(Bishop);
        perils[Rook] = threats;
        add(Rook);
        perils[Queen] = threats;
        add(Queen);
        threats |= king_attacks(position.king_square(them));
    }

    /// Whether the move being tried is a quiet one.
    bool tries_quiet_move() const { return moved != NoPiece && !is_noisy(position, move); }

    bool checks_directly(Move candidate) const {
        return contains(checking_squares[type_of(position.piece_on(candidate.from()))],
                        candidate.to());
    }
};

/// How far before a frame the search may look.
inline constexpr int frames_before_root = 4;

}  // namespace ferz
