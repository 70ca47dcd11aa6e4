#include "board/targets.hpp"

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

Bitboard castling_gestures(Move castling) {
    // One step to the side is an ordinary move, even where castling in Chess960 ends there.
    const bool far_enough = square_distance(castling.from(), castling.destination()) > 1;
    return bit(castling.to()) | (far_enough ? bit(castling.destination()) : 0);
}

Bitboard lawful_targets(const Position& position, Square from) {
    Bitboard targets = 0;
    for (const Move move : legal_moves(position)) {
        if (move.from() == from) {
            targets |= move.is_castling() ? castling_gestures(move) : bit(move.to());
        }
    }
    return targets;
}

Bitboard premove_targets(const Position& position, Square from) {
    const Piece piece = position.piece_on(from);
    const Color side = color_of(piece);
    Bitboard targets = attacks(piece, from, 0);
    if (type_of(piece) == Pawn) {
        const Bitboard step = step_forward(side, bit(from));
        targets |= step | (relative_rank(side, from) == 1 ? step_forward(side, step) : 0);
    } else if (type_of(piece) == King) {
        for (const Square rook : Squares(position.castling_rooks() & position.pieces(side))) {
            targets |= castling_gestures(Move(from, rook, MoveKind::Castling));
        }
    }
    return targets;
}

}  // namespace

bool can_pick_up(const BoardScene& scene, Square square) {
    if (square == NoSquare || scene.pieces[square] == NoPiece) {
        return false;
    }
    if (scene.handling == Handling::Free) {
        return true;
    }
    if (scene.handling == Handling::Locked) {
        return false;
    }
    const bool on_turn = color_of(scene.pieces[square]) ==
                         (scene.position ? scene.position->side_to_move() : scene.bottom);
    return on_turn == (scene.handling == Handling::Move);
}

Bitboard targets_of(const BoardScene& scene, Square from) {
    if (scene.handling == Handling::Free || !can_pick_up(scene, from)) {
        return 0;
    }
    if (!scene.position) {
        Bitboard targets = 0;
        for (const Move move : scene.kingless_moves) {
            targets |= move.from() == from ? bit(move.to()) : 0;
        }
        return targets;
    }
    return scene.handling == Handling::Move ? lawful_targets(*scene.position, from)
                                            : premove_targets(*scene.position, from);
}

}  // namespace ferz
