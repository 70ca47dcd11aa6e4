#include "theme_signs.hpp"

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "puzzles/puzzle_themes.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_forced_answers = 3;
constexpr int worthwhile_gain = 200;

/// The answers to a check, or the captures of a piece that has taken. None if there are many.
MoveList forced_answers(const Position& after, Move blow) {
    MoveList answers;
    for (const Move move : after.in_check() ? legal_moves(after) : noisy_moves(after)) {
        if (after.in_check() || move.to() == blow.to()) {
            answers.push_back(move);
        }
    }
    return answers.size() <= most_forced_answers ? answers : MoveList{};
}

/// The moves from `next` on, if they mate or gain `needed`: at once, or by a check and then a
/// capture or a mate that no answer prevents.
std::vector<Move> collecting_moves(const Position& position, Move next, int needed) {
    if (position.is_capture(next) && exchange_at_least(position, next, needed)) {
        return {next};
    }
    const Position after = position.after(next);
    if (!after.in_check()) {
        return {};
    }
    const Color solver = position.side_to_move();
    std::vector<Move> moves{next};
    for (const Move answer : legal_moves(after)) {
        const Position answered = after.after(answer);
        const Grab grab = best_grab(answered);
        const int gain =
            material_lead(answered, solver) - material_lead(position, solver) + grab.gain;
        const Move last = grab.move && gain >= needed ? grab.move : mating_move(answered);
        if (!last) {
            return {};
        }
        moves = {next, answer, last};
    }
    return moves;
}

/// What the ways to collect after this blow show. Nothing if some answer leaves no way.
PuzzleThemes themes_after(const Position& before, Move lead_in, Move blow) {
    const Position after = before.after(lead_in).after(blow);
    const Color solver = ~before.side_to_move();
    std::vector<PuzzleLine> lines;
    for (const Move answer : forced_answers(after, blow)) {
        const Position answered = after.after(answer);
        const int needed =
            worthwhile_gain + material_lead(before, solver) - material_lead(answered, solver);
        const std::size_t known = lines.size();
        for (const Move next : legal_moves(answered)) {
            std::vector<Move> moves = collecting_moves(answered, next, needed);
            if (!moves.empty()) {
                moves.insert(moves.begin(), {blow, answer});
                lines.push_back({before, lead_in, std::move(moves)});
            }
        }
        if (lines.size() == known) {
            return {};
        }
    }
    PuzzleThemes themes;
    for (const PuzzleLine& line : lines) {
        themes.add(winning_themes(line));
    }
    return themes;
}

/// From where some piece would give check to the side that is not to move.
Bitboard checking_squares(const Position& start) {
    const Square king = start.king_square(~start.side_to_move());
    return knight_attacks(king) | rook_attacks(king, start.occupied()) |
           bishop_attacks(king, start.occupied());
}

Bitboard sliders_of(const Position& position, Color side) {
    return position.pieces(side) & (position.diagonal_sliders() | position.straight_sliders());
}

/// Two sliders face each other, and a third piece can give check behind the defender's.
bool has_shape_of_x_ray(const Position& start) {
    const Color solver = start.side_to_move();
    const auto reach = [&](Square from, Bitboard gone) {
        return attacks(start.piece_on(from), from, start.occupied() ^ gone);
    };
    for (const Square backer : Squares(sliders_of(start, solver))) {
        for (const Square screen : Squares(reach(backer, 0) & sliders_of(start, ~solver))) {
            const Bitboard behind =
                reach(backer, bit(screen)) & ~reach(backer, 0) & reach(screen, 0);
            for (const Square square : Squares(behind & checking_squares(start))) {
                if (start.attackers(solver, square) != 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// An attacked piece has one guard, whose line to it passes a square where a check can cut it.
bool has_shape_of_interference(const Position& start) {
    const Color solver = start.side_to_move();
    for (const Square prize : Squares(officers_of(start, ~solver))) {
        const Bitboard guards = start.attackers(~solver, prize);
        if (count(guards) == 1 && start.attackers(solver, prize) != 0 &&
            (between(first_square(guards), prize) & checking_squares(start)) != 0) {
            return true;
        }
    }
    return false;
}

/// A new knight would attack the king and the queen.
bool has_shape_of_under_promotion(const Position& start) {
    const Color solver = start.side_to_move();
    const Bitboard pawns = start.pieces(solver, Pawn);
    const Bitboard ahead = step_forward(solver, pawns) | attacks_of_pawns(solver, pawns);
    for (const Square square :
         Squares(ahead & back_rank(~solver) & knight_attacks(start.king_square(~solver)))) {
        if ((knight_attacks(square) & start.pieces(~solver, Queen)) != 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool has_shape_of(PuzzleThemes wanted, const Position& start) {
    return (wanted.has(PuzzleTheme::XRay) && has_shape_of_x_ray(start)) ||
           (wanted.has(PuzzleTheme::Interference) && has_shape_of_interference(start)) ||
           (wanted.has(PuzzleTheme::UnderPromotion) && has_shape_of_under_promotion(start));
}

std::vector<Move> promising_blows(const Position& before, Move move, PuzzleThemes wanted) {
    const Position start = before.after(move);
    std::vector<Move> blows;
    for (const Move blow : legal_moves(start)) {
        if ((start.is_capture(blow) || start.after(blow).in_check()) &&
            themes_after(before, move, blow).has_any_of(wanted)) {
            blows.push_back(blow);
        }
    }
    return blows;
}

}  // namespace ferz
