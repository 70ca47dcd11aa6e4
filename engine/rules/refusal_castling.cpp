#include "rules/refusal_castling.hpp"

#include "rules/castling.hpp"

namespace ferz {
namespace {

// The rook of `color` that may still castle on the wing that the attempt heads for.
Square rook_with_right(const Position& position, Color color, MoveAttempt attempt) {
    for (const Square rook : Squares(position.castling_rooks() & back_rank(color))) {
        if ((rook > position.king_square(color)) == (attempt.to > attempt.from)) {
            return rook;
        }
    }
    return NoSquare;
}

bool goes_to_castled_square(MoveAttempt attempt) {
    return attempt.to == Move(attempt.from, attempt.to, MoveKind::Castling).destination() &&
           square_distance(attempt.from, attempt.to) > 1;
}

std::optional<Refusal> danger_in_castling(const Position& position, MoveAttempt attempt,
                                          Move castling) {
    const Bitboard enemies = position.pieces(~position.side_to_move());
    if (position.in_check()) {
        return Refusal{RefusalReason::CastlingOutOfCheck, attempt,
                       first_square(position.checkers()), attempt.from};
    }
    const Square end = castling.destination();
    for (const Square crossed : Squares(between(attempt.from, end))) {
        if (const Bitboard attackers = position.attackers(~position.side_to_move(), crossed)) {
            return Refusal{RefusalReason::CastlingThroughCheck, attempt, first_square(attackers),
                           crossed};
        }
    }
    // In Chess960 the rook may have been shielding the king's destination.
    const Bitboard occupied = (position.occupied() ^ bit(attempt.from) ^ bit(castling.to())) |
                              bit(castling.rook_destination());
    if (const Bitboard attackers = position.attackers_to(end, occupied) & enemies) {
        return Refusal{RefusalReason::CastlingIntoCheck, attempt, first_square(attackers), end};
    }
    return std::nullopt;
}

CastlingLoss::Cause cause_of_lost_right(Move move, Square king, Square rook) {
    using enum CastlingLoss::Cause;
    if (move.from() == king) {
        return move.is_castling() ? Castled : KingMoved;
    }
    return move.from() == rook ? RookMoved : RookCaptured;
}

}  // namespace

bool asks_to_castle(const Position& position, MoveAttempt attempt, CastlingInput input) {
    const Color us = position.side_to_move();
    if (attempt.from != position.king_square(us) || !contains(back_rank(us), attempt.from) ||
        !contains(back_rank(us), attempt.to)) {
        return false;
    }
    const bool either = input == CastlingInput::EitherGesture;
    const bool onto_rook = contains(position.pieces(us, Rook), attempt.to);
    if (position.variant() == Variant::Chess960) {
        return onto_rook || (either && goes_to_castled_square(attempt) &&
                             rook_with_right(position, us, attempt) != NoSquare);
    }
    const bool into_corner = file_of(attempt.to) == 0 || file_of(attempt.to) == 7;
    return attempt.from == relative_square(us, E1) &&
           (goes_to_castled_square(attempt) || (either && onto_rook && into_corner));
}

tl::expected<Move, Refusal> try_castling(const Position& position, MoveAttempt attempt) {
    const Square rook = rook_with_right(position, position.side_to_move(), attempt);
    if (rook == NoSquare || (rook != attempt.to && !goes_to_castled_square(attempt))) {
        return tl::unexpected(Refusal{RefusalReason::CastlingRightLost, attempt});
    }
    const Move castling(attempt.from, rook, MoveKind::Castling);
    if (const Bitboard blockers = castling_clearance(castling) & position.occupied()) {
        const Square nearest = rook > attempt.from ? first_square(blockers) : last_square(blockers);
        return tl::unexpected(Refusal{RefusalReason::CastlingPathBlocked, attempt, nearest});
    }
    if (const auto danger = danger_in_castling(position, attempt, castling)) {
        return tl::unexpected(*danger);
    }
    return castling;
}

void trace_castling_loss(const GameTree& game, NodeId node, Refusal& refusal) {
    const Color us = game.position(node).side_to_move();
    if (rook_with_right(game.position(node), us, refusal.attempt) != NoSquare) {
        return;  // The right is there, but it is another rook's.
    }
    for (; node != GameTree::root; node = game.parent(node)) {
        const Position& before = game.position(game.parent(node));
        const Square rook = rook_with_right(before, us, refusal.attempt);
        if (rook != NoSquare) {
            const Square king = before.king_square(us);
            const Move move = game.move(node);
            refusal.culprit = move.from() == king ? king : rook;
            refusal.castling_loss = {cause_of_lost_right(move, king, rook),
                                     before.fullmove_number()};
            return;
        }
    }
}

}  // namespace ferz
