#pragma once

#include <algorithm>

#include "search/frame.hpp"

namespace ferz {

/// Which moves have caused cutoffs, so that their like is tried first.
class MoveHistory {
public:
    int quiet_score(const Frame* frame, Move move) const {
        const Piece piece = frame->position.piece_on(move.from());
        int score =
            quiets_[frame->position.side_to_move()][danger(frame, move)][squares(move)].value();
        for (const int back : plies_back) {
            score += (*frame[-back].replies)[piece][move.to()].value();
        }
        return score;
    }

    int noisy_score(const Position& position, Move move) const {
        return noisy_[position.piece_on(move.from())][move.to()][position.captured_by(move)]
            .value();
    }

    void reward_quiet(const Frame* frame, Move move, int bonus) {
        reward_route(frame, move, bonus);
        reward_reply(frame, move, bonus);
    }

    /// The move by itself, whatever came before it.
    void reward_route(const Frame* frame, Move move, int bonus) {
        quiets_[frame->position.side_to_move()][danger(frame, move)][squares(move)].add(bonus);
    }

    /// The move as an answer to the last ones.
    void reward_reply(const Frame* frame, Move move, int bonus) {
        const Piece piece = frame->position.piece_on(move.from());
        for (const int back : plies_back) {
            if (frame[-back].moved != NoPiece) {
                (*frame[-back].replies)[piece][move.to()].add(bonus);
            }
        }
    }

    void reward_noisy(const Position& position, Move move, int bonus) {
        noisy_[position.piece_on(move.from())][move.to()][position.captured_by(move)].add(bonus);
    }

    /// The table of moves that followed this one; one that stays empty for NoPiece.
    ByPieceAndSquare<Tally>* replies_to(Piece piece, Square square) {
        return piece == NoPiece ? &no_replies_ : &replies_[piece][square];
    }

    static int bonus_for(int depth) {
        return std::min(tuning::history_bonus_slope * depth + tuning::history_bonus_offset,
                        tuning::history_bonus_limit);
    }

    static int penalty_for(int depth) {
        return -std::min(tuning::history_penalty_slope * depth + tuning::history_bonus_offset,
                         tuning::history_bonus_limit);
    }

private:
    static constexpr std::array<int, 3> plies_back{1, 2, frames_before_root};

    static int squares(Move move) { return move.from() + 64 * move.to(); }
    /// Whether the move leaves and whether it enters an attacked square.
    static int danger(const Frame* frame, Move move) {
        return (contains(frame->threats, move.from()) ? 2 : 0) +
               (contains(frame->threats, move.to()) ? 1 : 0);
    }

    std::array<std::array<std::array<Tally, std::size_t{64} * 64>, 4>, 2> quiets_;
    ByPieceAndSquare<std::array<Tally, NoPieceType + 1>> noisy_;
    ByPieceAndSquare<ByPieceAndSquare<Tally>> replies_;
    ByPieceAndSquare<Tally> no_replies_;
};

/// How far the evaluation has been off in positions with the same pawns or the same pieces.
class CorrectionHistory {
public:
    Score correction(const Position& position) const {
        const auto& [pawns, white, black] = tables_[position.side_to_move()];
        const int sum = pawns[position.pawn_key() % size].value() * 3 / 2 +
                        white[position.officer_key(White) % size].value() +
                        black[position.officer_key(Black) % size].value();
        return sum / tuning::correction_divisor;
    }

    /// The same, with how far it has been off after the same two moves.
    Score correction(const Frame* frame) const {
        return correction(frame->position) +
               by_moves_[last_moves(frame)].value() / tuning::correction_divisor;
    }

    void learn(const Frame* frame, Score error, int depth) {
        learn(frame->position, error, depth);
        by_moves_[last_moves(frame)].add(bonus_for(error, depth));
    }

    void learn(const Position& position, Score error, int depth) {
        const int bonus = bonus_for(error, depth);
        auto& [pawns, white, black] = tables_[position.side_to_move()];
        pawns[position.pawn_key() % size].add(bonus);
        white[position.officer_key(White) % size].add(bonus);
        black[position.officer_key(Black) % size].add(bonus);
    }

private:
    static constexpr std::size_t size = 16384;

    static int bonus_for(Score error, int depth) {
        return std::clamp(error * depth * tuning::correction_step, -tuning::correction_bonus_limit,
                          tuning::correction_bonus_limit);
    }

    static std::size_t last_moves(const Frame* frame) {
        const auto number = [](const Frame& at) {
            return at.moved * std::size_t{64} + at.move.to();
        };
        // An odd factor spreads the pairs over the table.
        return (number(frame[-1]) * 1237 + number(frame[-2])) % size;
    }

    std::array<std::array<std::array<Tally, size>, 3>, 2> tables_;
    std::array<Tally, size> by_moves_;
};

struct Histories {
    MoveHistory moves;
    CorrectionHistory corrections;
};

}  // namespace ferz
