#include "eval/endgames.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/board_geometry.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

bool can_force_mate(const Position& position) {
    const Bitboard bishops = position.pieces(Bishop);
    return position.straight_sliders() != 0 || (bishops != 0 && position.pieces(Knight) != 0) ||
           ((bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0);
}

Score mating_progress(const Position& position, Color strong) {
    const Square hunted = position.king_square(~strong);
    const int nearness = 7 - square_distance(position.king_square(strong), hunted);
    Score score = known_win;
    for (const PieceType type : piece_types) {
        score += exchange_values[type] * count(position.pieces(type));
    }
    return score + 20 * nearness + 30 * geometry::distance_from_centre(hunted);
}

/// Pawns on one edge file, with no bishop for the corner, cannot drive a king out of it.
bool holds_the_corner(const Position& position, Color strong) {
    return std::ranges::any_of(std::array{A8, H8}, [&](Square corner_for_white) {
        const Square corner = relative_square(strong, corner_for_white);
        const Bitboard useless = (position.pieces(Pawn) & file_squares(file_of(corner))) |
                                 (position.pieces(Bishop) &
                                  (contains(dark_squares, corner) ? ~dark_squares : dark_squares));
        return position.occupied() == (position.pieces(King) | useless) &&
               square_distance(position.king_square(~strong), corner) <= 1;
    });
}

std::optional<Score> score_for(const Position& position, Color strong) {
    if (position.side_to_move() != strong && !position.in_check() &&
        count_legal_moves(position) == 0) {
        return 0;
    }
    if (can_force_mate(position)) {
        return mating_progress(position, strong);
    }
    if (position.pieces(Pawn) == 0) {
        return count(position.pieces(Knight)) > 2 ? mating_progress(position, strong) : 0;
    }
    return holds_the_corner(position, strong) ? std::optional(0) : std::nullopt;
}

}  // namespace

std::optional<Score> evaluate_against_bare_king(const Position& position) {
    const Color strong = several(position.pieces(White)) ? White : Black;
    const std::optional<Score> score = score_for(position, strong);
    return score && position.side_to_move() != strong ? -*score : score;
}

}  // namespace ferz
