#include "rules/refusal.hpp"

#include "rules/refusal_castling.hpp"

namespace ferz {
namespace {

using Ruling = tl::expected<Move, Refusal>;

Ruling refuse(RefusalReason reason, MoveAttempt attempt, Square culprit = NoSquare,
              Square attacked = NoSquare) {
    return tl::unexpected(Refusal{reason, attempt, culprit, attacked});
}

Square first_in_the_way(MoveAttempt attempt, Bitboard blockers) {
    return attempt.to > attempt.from ? first_square(blockers) : last_square(blockers);
}

// Where a pawn that is taken en passant stands.
Square square_beside(MoveAttempt attempt) {
    return make_square(file_of(attempt.to), rank_of(attempt.from));
}

Ruling try_pawn_capture(const Position& position, MoveAttempt attempt) {
    if (position.piece_on(attempt.to) != NoPiece) {
        return Move(attempt.from, attempt.to);
    }
    if (attempt.to == position.passed_square()) {
        return Move(attempt.from, attempt.to, MoveKind::EnPassant);
    }
    return refuse(RefusalReason::PawnNothingToCapture, attempt);
}

Ruling try_pawn_path(const Position& position, MoveAttempt attempt) {
    const Color us = position.side_to_move();
    if (contains(pawn_attacks(us, attempt.from), attempt.to)) {
        return try_pawn_capture(position, attempt);
    }
    const int steps = relative_rank(us, attempt.to) - relative_rank(us, attempt.from);
    if (file_of(attempt.to) != file_of(attempt.from) || steps < 1 || steps > 2) {
        return refuse(RefusalReason::WrongShape, attempt);
    }
    if (steps == 2 && relative_rank(us, attempt.from) != 1) {
        return refuse(RefusalReason::PawnDoubleStepSpent, attempt);
    }
    const Bitboard path = between(attempt.from, attempt.to) | bit(attempt.to);
    if (const Bitboard blockers = path & position.occupied()) {
        return refuse(RefusalReason::PawnBlocked, attempt, first_in_the_way(attempt, blockers));
    }
    return Move(attempt.from, attempt.to);
}

// Whether the piece can get there, leaving the king's safety and promotion aside.
Ruling try_path(const Position& position, MoveAttempt attempt) {
    const Piece piece = position.piece_on(attempt.from);
    if (contains(position.pieces(color_of(piece)), attempt.to)) {
        return refuse(RefusalReason::OwnPieceOnTarget, attempt, attempt.to);
    }
    if (type_of(piece) == Pawn) {
        return try_pawn_path(position, attempt);
    }
    if (!contains(attacks(piece, attempt.from, 0), attempt.to)) {
        return refuse(RefusalReason::WrongShape, attempt);
    }
    if (const Bitboard blockers = between(attempt.from, attempt.to) & position.occupied()) {
        return refuse(RefusalReason::PathBlocked, attempt, first_in_the_way(attempt, blockers));
    }
    return Move(attempt.from, attempt.to);
}

Ruling keep_king_safe(const Position& position, MoveAttempt attempt, Move move) {
    const Color us = position.side_to_move();
    const bool king_moves = attempt.from == position.king_square(us);
    const Square king = king_moves ? attempt.to : position.king_square(us);
    const Square taken = move.kind() == MoveKind::EnPassant ? square_beside(attempt) : attempt.to;
    const Bitboard occupied =
        (position.occupied() & ~bit(attempt.from) & ~bit(taken)) | bit(attempt.to);
    const Bitboard attackers =
        position.attackers_to(king, occupied) & position.pieces(~us) & ~bit(taken);
    if (attackers == 0) {
        return move;
    }
    if (king_moves) {
        return refuse(RefusalReason::KingIntoCheck, attempt, first_square(attackers), king);
    }
    if (const Bitboard uncovered = attackers & ~position.checkers()) {
        return refuse(RefusalReason::Pinned, attempt, first_square(uncovered), king);
    }
    return refuse(RefusalReason::CheckUnanswered, attempt, first_square(attackers), king);
}

Ruling settle_promotion(const Position& position, MoveAttempt attempt, Move move) {
    const bool promotes = type_of(position.piece_on(attempt.from)) == Pawn &&
                          contains(back_rank(~position.side_to_move()), attempt.to);
    if (attempt.promotion == NoPieceType) {
        return promotes ? refuse(RefusalReason::PromotionRequired, attempt) : move;
    }
    if (!promotes || attempt.promotion == Pawn || attempt.promotion == King) {
        return refuse(RefusalReason::PromotionInvalid, attempt);
    }
    return Move::promoting(attempt.from, attempt.to, attempt.promotion);
}

// Whether the enemy pawn beside the attempt came there by a double step.
bool came_by_double_step(const GameTree& game, NodeId node, MoveAttempt attempt) {
    const Piece enemy_pawn = make_piece(~game.position(node).side_to_move(), Pawn);
    for (; game.position(node).piece_on(square_beside(attempt)) == enemy_pawn;
         node = game.parent(node)) {
        const Position& position = game.position(node);
        if (position.passed_square() == attempt.to &&
            position.side_to_move() != color_of(enemy_pawn)) {
            return true;
        }
        if (node == GameTree::root) {
            break;
        }
    }
    return false;
}

// In check, the squares where a piece would take or block a checker; otherwise all.
Bitboard rescue_squares(const Position& position, PieceType rescuer) {
    const Square king = position.king_square(position.side_to_move());
    Bitboard squares = position.in_check() ? position.checkers() : all_squares;
    for (const Square checker : Squares(position.checkers())) {
        squares |= between(king, checker);
        const Square behind = offset(checker, forward(position.side_to_move()));
        if (rescuer == Pawn && behind != NoSquare && behind == position.passed_square()) {
            squares |= bit(behind);
        }
    }
    return squares;
}

std::optional<Refusal> failed_rescue(const Position& position, Square from) {
    for (const Square to : Squares(rescue_squares(position, type_of(position.piece_on(from))))) {
        const Ruling ruling = try_move(position, {from, to});
        if (!ruling && ruling.error().attacked != NoSquare) {
            return ruling.error();
        }
    }
    return std::nullopt;
}

}  // namespace

Ruling try_move(const Position& position, MoveAttempt attempt, CastlingInput input) {
    if (attempt.from >= NoSquare || attempt.to >= NoSquare) {
        return refuse(RefusalReason::Unreadable, attempt);
    }
    if (position.piece_on(attempt.from) == NoPiece) {
        return refuse(RefusalReason::NoPieceThere, attempt);
    }
    if (color_of(position.piece_on(attempt.from)) != position.side_to_move()) {
        return refuse(RefusalReason::NotYourPiece, attempt, attempt.from);
    }
    const auto safe = [&](Move move) { return keep_king_safe(position, attempt, move); };
    const Ruling ruling = asks_to_castle(position, attempt, input)
                              ? try_castling(position, attempt)
                              : try_path(position, attempt).and_then(safe);
    return ruling ? settle_promotion(position, attempt, *ruling) : ruling;
}

Ruling try_move(const GameTree& game, NodeId node, MoveAttempt attempt, CastlingInput input) {
    Ruling ruling = try_move(game.position(node), attempt, input);
    if (ruling) {
        return ruling;
    }
    Refusal& refusal = ruling.error();
    if (refusal.reason == RefusalReason::CastlingRightLost) {
        trace_castling_loss(game, node, refusal);
    } else if (refusal.reason == RefusalReason::PawnNothingToCapture &&
               came_by_double_step(game, node, attempt)) {
        return refuse(RefusalReason::EnPassantExpired, attempt, square_beside(attempt));
    }
    return ruling;
}

std::vector<Refusal> failed_escapes(const Position& position) {
    const Square king = position.king_square(position.side_to_move());
    std::vector<Refusal> failures;
    for (const Square to : Squares(king_attacks(king))) {
        const MoveAttempt step{king, to};
        const Ruling ruling = try_path(position, step).and_then([&](Move move) {
            return keep_king_safe(position, step, move);
        });
        if (!ruling) {
            failures.push_back(ruling.error());
        }
    }
    for (const Square from : Squares(position.pieces(position.side_to_move()) ^ bit(king))) {
        if (const auto failure = failed_rescue(position, from)) {
            failures.push_back(*failure);
        }
    }
    return failures;
}

}  // namespace ferz
