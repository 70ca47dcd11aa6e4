#include "opponent/tactics.hpp"

#include <algorithm>

#include "opponent/survey.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr int plies_of_captures = 4;
constexpr int most_at_stake = 1000;

int parry(const Position& position, int alpha, int beta, int blows);

/// The mover may be content with the captures that pay, or try a check or any other capture.
int strike(const Position& position, int alpha, int beta, int blows) {
    alpha = play_out_captures(position, alpha, beta, plies_of_captures, movers_lead);
    if (blows == 0 || alpha >= beta || position.in_check()) {
        return alpha;
    }
    for (const Move move : legal_moves(position)) {
        if (alpha < beta && (position.is_capture(move) || checks_directly(position, move))) {
            alpha = -parry(position.after(move), -beta, -alpha, blows - 1);
        }
    }
    return alpha;
}

/// The mover has to move, so a double threat costs it something.
int parry(const Position& position, int alpha, int beta, int blows) {
    MoveList moves = legal_moves(position);
    if (moves.empty()) {
        return position.in_check() ? alpha : beta;
    }
    const Bitboard attacked = position.attacked_by(~position.side_to_move(), position.occupied());
    const auto urgency = [&](Move move) {
        const int saved = exchange_values[type_of(position.piece_on(move.from()))];
        return 2 * exchange_values[position.captured_by(move)] +
               saved * (int{contains(attacked, move.from())} - int{contains(attacked, move.to())});
    };
    for (Move* next = moves.begin(); next != moves.end() && alpha < beta; ++next) {
        std::iter_swap(next, std::max_element(next, moves.end(), [&](Move a, Move b) {
                           return urgency(a) < urgency(b);
                       }));
        alpha = -strike(position.after(*next), -beta, -alpha, blows);
    }
    return alpha;
}

}  // namespace

bool checks_directly(const Position& position, Move move) {
    return contains(attacks(position.piece_on(move.from()), move.destination(),
                            position.occupied() ^ bit(move.from())),
                    position.king_square(~position.side_to_move()));
}

int play_out_captures(const Position& position, int alpha, int beta, int plies_left,
                      const Yardstick& yardstick) {
    const int standing = yardstick(position);
    if (plies_left == 0) {
        return standing;
    }
    const bool in_check = position.in_check();
    if (!in_check) {
        alpha = std::max(alpha, standing);
    }
    if (alpha >= beta) {
        return beta;
    }
    MoveList moves = in_check ? legal_moves(position) : noisy_moves(position);
    const auto prize = [&](Move move) {
        return exchange_values[position.captured_by(move)] + exchange_values[move.promotion()];
    };
    for (Move* next = moves.begin(); next != moves.end() && alpha < beta; ++next) {
        std::iter_swap(next, std::max_element(next, moves.end(),
                                              [&](Move a, Move b) { return prize(a) < prize(b); }));
        if (in_check ||
            (standing + prize(*next) > alpha && exchange_at_least(position, *next, 0))) {
            alpha = std::max(alpha, -play_out_captures(position.after(*next), -beta, -alpha,
                                                       plies_left - 1, yardstick));
        }
    }
    return std::min(alpha, beta);
}

Tactics tactics_after(const Position& after) {
    const int settled = settled_material_lead(after);
    const int lost = strike(after, settled, settled + most_at_stake, 1) - settled;
    if (lost > 0) {
        return {.loses = lost};
    }
    const int blows = after.in_check() ? 1 : 0;
    return {.wins = settled - parry(after, settled - most_at_stake, settled, blows)};
}

}  // namespace ferz
