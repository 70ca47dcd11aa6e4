#pragma once

#include <random>

#include "endings/few_men.hpp"

namespace ferz::test {

/// A lawful position with this material, in either colours. With a pawn each, one in four has just
/// seen a double step that can be taken en passant.
inline Position random_ending(EndingMaterial material, std::mt19937_64& random, int clock = 0) {
    const bool with_en_passant =
        material == EndingMaterial{{WhitePawn, BlackPawn}} && random() % 4 == 0;
    for (;;) {
        Setup setup{.side_to_move = colors[random() % 2], .halfmove_clock = clock};
        const int swap = static_cast<int>(random() % 2);
        for (const Piece piece : {material.pieces[0], material.pieces[1], WhiteKing, BlackKing}) {
            const auto square = static_cast<Square>(random() % 64);
            if (piece != NoPiece) {
                setup.placement[square] = static_cast<Piece>(piece ^ swap);
            }
            if (with_en_passant &&
                setup.placement[square] == make_piece(~setup.side_to_move, Pawn) &&
                relative_rank(setup.side_to_move, square) == 4) {
                setup.passed_square = offset(square, forward(setup.side_to_move));
                setup.halfmove_clock = 0;
            }
        }
        const auto position = Position::from_setup(setup);
        if (position && count(position->occupied()) == material.men() &&
            with_en_passant == (position->en_passant_square() != NoSquare)) {
            return *position;
        }
    }
}

}  // namespace ferz::test
