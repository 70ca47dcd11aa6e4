#include "small_games/race_board.hpp"

#include <algorithm>

#include "rules/attacks.hpp"

namespace ferz {
namespace {

constexpr int race_won = 100'000;

Bitboard race_targets(const RaceBoard& board, Square from) {
    const Color side = board.to_move;
    const Bitboard occupied = board.pieces(White) | board.pieces(Black);
    if (contains(board.queens[side], from)) {
        return attacks(make_piece(side, Queen), from, occupied) & ~board.pieces(side);
    }
    const Bitboard step = step_forward(side, bit(from)) & ~occupied;
    const Bitboard leap = relative_rank(side, from) == 1 ? step_forward(side, step) & ~occupied : 0;
    return step | leap | (pawn_attacks(side, from) & board.pieces(~side));
}

int race_strength(const RaceBoard& board, Color side) {
    // The squares from which a pawn could still be stopped by one of the other side.
    Bitboard watched =
        step_forward(~side, board.pawns[~side]) | attacks_of_pawns(~side, board.pawns[~side]);
    for (int rank = 0; rank < 5; ++rank) {
        watched |= step_forward(~side, watched);
    }
    int strength = 900 * count(board.queens[side]);
    int best_runner = 0;
    for (const Square pawn : Squares(board.pawns[side])) {
        const int rank = relative_rank(side, pawn);
        strength += 100 + 2 * rank * rank;
        best_runner = std::max(best_runner, contains(watched, pawn) ? 0 : rank);
    }
    // Where no queen can catch it, only the foremost free pawn matters.
    return strength + best_runner * (board.queens[~side] == 0 ? 150 : 30);
}

int race_score(const RaceBoard& board, int depth, int alpha, int beta) {
    const MoveList moves = board.moves();
    if (board.has_broken_through() || moves.empty()) {
        return -race_won - depth;
    }
    if (depth == 0) {
        return race_strength(board, board.to_move) - race_strength(board, ~board.to_move);
    }
    for (const Move move : moves) {
        alpha = std::max(alpha, -race_score(board.after(move), depth - 1, -beta, -alpha));
        if (alpha >= beta) {
            break;
        }
    }
    return alpha;
}

}  // namespace

RaceBoard::RaceBoard(const Placement& pieces) {
    for (const Square square : Squares(all_squares)) {
        if (const Piece piece = pieces[square]; piece != NoPiece) {
            (type_of(piece) == Pawn ? pawns : queens)[color_of(piece)] |= bit(square);
        }
    }
}

Placement RaceBoard::placement() const {
    Placement placement = empty_placement;
    for (const Color side : colors) {
        for (const Square square : Squares(pieces(side))) {
            const bool is_pawn = contains(pawns[side] & ~back_rank(~side), square);
            placement[square] = make_piece(side, is_pawn ? Pawn : Queen);
        }
    }
    return placement;
}

MoveList RaceBoard::moves() const {
    MoveList moves;
    for (const Square from : Squares(pieces(to_move))) {
        for (const Square to : Squares(race_targets(*this, from))) {
            moves.push_back(Move(from, to));
        }
    }
    std::partition(moves.begin(), moves.end(),
                   [prey = pieces(~to_move)](Move move) { return contains(prey, move.to()); });
    return moves;
}

RaceBoard RaceBoard::after(Move move) const {
    RaceBoard next = *this;
    (contains(pawns[to_move], move.from()) ? next.pawns : next.queens)[to_move] ^=
        bit(move.from()) | bit(move.to());
    next.to_move = ~to_move;
    next.pawns[~to_move] &= ~bit(move.to());
    next.queens[~to_move] &= ~bit(move.to());
    return next;
}

Move race_move(const RaceBoard& board, RaceSkill skill, Dice dice, const std::stop_token& stop) {
    Move best{};
    int best_score = -2 * race_won;
    for (const Move move : board.moves()) {
        const int luck = static_cast<int>(dice.fraction() * skill.whim);
        const int score =
            luck - race_score(board.after(move), skill.sight - 1, -2 * race_won, luck - best_score);
        if (score > best_score) {
            best = move;
            best_score = score;
        }
        if (stop.stop_requested()) {
            break;
        }
    }
    return best;
}

}  // namespace ferz
