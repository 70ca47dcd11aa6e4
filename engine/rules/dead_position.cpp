#include "rules/dead_position.hpp"

#include "rules/outcome.hpp"

namespace ferz {
namespace {

bool pawns_are_stuck(const Position& position, Color color) {
    const Bitboard pawns = position.pieces(color, Pawn);
    return (step_forward(color, pawns) & ~position.pieces(Pawn)) == 0 &&
           (attacks_of_pawns(color, pawns) & position.pieces(~color, Pawn)) == 0;
}

// The other king is left out, as it may walk away.
bool king_can_take_a_pawn(const Position& position, Color color) {
    const Bitboard enemy_pawns = position.pieces(~color, Pawn);
    const Bitboard open = ~position.pieces(color, Pawn) & ~attacks_of_pawns(~color, enemy_pawns);
    Bitboard reached = 0;
    for (Bitboard frontier = position.pieces(color, King); frontier != 0;) {
        const Square square = first_square(frontier);
        reached |= bit(square);
        frontier = (frontier | (king_attacks(square) & open)) & ~reached;
    }
    return (reached & enemy_pawns) != 0;
}

}  // namespace

bool is_locked_position(const Position& position) {
    const Bitboard pawns = position.pieces(Pawn);
    if (pawns == 0 || position.occupied() != (pawns | position.pieces(King)) ||
        position.in_check() || position.en_passant_square() != NoSquare) {
        return false;
    }
    return pawns_are_stuck(position, White) && pawns_are_stuck(position, Black) &&
           !king_can_take_a_pawn(position, White) && !king_can_take_a_pawn(position, Black);
}

bool can_still_mate(const Position& position, Color color) {
    return has_mating_material(position, color) && !is_locked_position(position);
}

}  // namespace ferz
