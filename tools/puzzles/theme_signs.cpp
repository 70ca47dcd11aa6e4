#include "theme_signs.hpp"

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "rules/attacks.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// `holds` takes a move and the position after it.
template <typename Test>
bool has_check_that(const Position& position, Test holds) {
    return std::ranges::any_of(legal_moves(position), [&](Move move) {
        const Position after = position.after(move);
        return after.in_check() && holds(move, after);
    });
}

/// It forks or skewers a queen or a rook, or leaves the king hardly a move.
bool is_dangerous_check(Move check, const Position& after) {
    const Color victim = after.side_to_move();
    const Square from = check.destination();
    const Bitboard reach =
        attacks(after.piece_on(from), from, after.occupied() ^ bit(after.king_square(victim)));
    return after.attackers(victim, from) == 0 &&
           ((reach & (after.pieces(victim, Queen) | after.pieces(victim, Rook))) != 0 ||
            legal_moves(after).size() <= 1);
}

bool lures_king(Move check, const Position& after) {
    const Move takes(after.king_square(after.side_to_move()), check.to());
    const MoveList replies = legal_moves(after);
    return std::ranges::count(replies, takes) > 0 &&
           has_check_that(after.after(takes), is_dangerous_check);
}

bool checks_on_back_rank(Move check, const Position& after) {
    const int back_rank = after.side_to_move() == White ? 0 : 7;
    const Square king = after.king_square(after.side_to_move());
    return rank_of(king) == back_rank && rank_of(check.to()) == back_rank &&
           std::ranges::none_of(legal_moves(after), [&](Move move) { return move.from() == king; });
}

}  // namespace

bool shows_signs_of(PuzzleTheme theme, const Position& before, Move move) {
    const Position start = before.after(move);
    switch (theme) {
        case PuzzleTheme::DoubleCheck:
            return has_check_that(
                start, [](Move, const Position& after) { return several(after.checkers()); });
        case PuzzleTheme::Decoy:
            return has_check_that(start, lures_king);
        case PuzzleTheme::BackRank:
            return has_check_that(start, checks_on_back_rank);
        case PuzzleTheme::InBetweenMove:
            return before.is_capture(move) &&
                   start.attackers(start.side_to_move(), move.to()) != 0 &&
                   has_check_that(start, [&](Move check, const Position&) {
                       return check.to() != move.to() && start.is_capture(check);
                   });
        case PuzzleTheme::StoppingMate: {
            const std::optional<Position> unanswered = after_pass(start);
            return unanswered && mating_move(*unanswered);
        }
        default:
            return false;
    }
}

}  // namespace ferz
