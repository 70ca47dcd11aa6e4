#include <algorithm>
#include <utility>

#include "notation/code_points.hpp"
#include "notation/san.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using SanCause = SanError::Cause;

Bitboard squares_at(int file, int rank) {
    return (file == San::unsaid ? all_squares : file_squares(file)) &
           (rank == San::unsaid ? all_squares : rank_squares(rank));
}

/// The pieces that the text may be speaking of.
Bitboard origins_of(const Position& position, const San& san) {
    const Color us = position.side_to_move();
    const Bitboard said = squares_at(san.from_file, san.from_rank);
    if (san.piece == NoPieceType) {
        return said;
    }
    Bitboard origins = said & position.pieces(us, san.piece);
    if (san.piece == Pawn && san.from_file == San::unsaid) {
        const Bitboard file = file_squares(san.to_file);
        origins &= san.capture ? step_west(file) | step_east(file) : file;
    }
    return origins;
}

/// A king may be sent onto its rook, or two squares or more to where it ends.
bool names_castling(Move move, const San& san, Bitboard targets) {
    const bool by_squares = san.from_file != San::unsaid && san.from_rank != San::unsaid;
    const bool leaps = square_distance(move.from(), move.destination()) > 1;
    return by_squares &&
           (contains(targets, move.to()) || (leaps && contains(targets, move.destination())));
}

/// The square of the pawn that "e5" or "ed" most likely means, and where it would go.
std::pair<Square, Square> likely_pawn_move(const Position& position, const San& san,
                                           Bitboard pawns) {
    const Color us = position.side_to_move();
    Square best = NoSquare;
    for (const Square square : Squares(pawns)) {
        const bool behind =
            san.to_rank == San::unsaid ||
            relative_rank(us, square) < relative_rank(us, make_square(0, san.to_rank));
        if (behind && (best == NoSquare || relative_rank(us, square) > relative_rank(us, best))) {
            best = square;
        }
    }
    best = best == NoSquare ? first_square(pawns) : best;
    const int rank = san.to_rank == San::unsaid ? rank_of(offset(best, forward(us))) : san.to_rank;
    return {best, make_square(san.to_file, rank)};
}

/// Finds the piece that the writer had in mind, so that the rules can say what is wrong.
SanError diagnose(const Position& position, const San& san, Bitboard origins) {
    if (origins == 0) {
        return {SanCause::NoSuchPiece, san};
    }
    if (san.piece == Pawn) {
        const auto [from, to] = likely_pawn_move(position, san, origins);
        return {SanCause::Illegal, san, from, to};
    }
    const Square to = make_square(san.to_file, san.to_rank);
    if (several(origins)) {
        const Piece piece = make_piece(position.side_to_move(), san.piece);
        const Bitboard reaching = origins & attacks(piece, to, position.occupied());
        origins = reaching != 0 ? reaching : origins & attacks(piece, to, 0);
    }
    if (origins == 0) {
        return {SanCause::OutOfReach, san, NoSquare, to};
    }
    return {SanCause::Illegal, san, first_square(origins), to};
}

tl::expected<Move, SanError> resolve_castling(const Position& position, const San& san) {
    const bool king_side = san.kind == San::Kind::ShortCastling;
    const Square king = position.king_square(position.side_to_move());
    const Bitboard home = back_rank(position.side_to_move());
    Square to = make_square(king_side ? 6 : 2, rank_of(first_square(home)));
    for (const Square rook : Squares(position.castling_rooks() & home)) {
        if ((rook > king) != king_side) {
            continue;
        }
        const Move move(king, rook, MoveKind::Castling);
        if (is_legal(position, move)) {
            return move;
        }
        to = position.variant() == Variant::Chess960 ? rook : to;
    }
    return tl::unexpected(SanError{SanCause::Illegal, san, king, to});
}

/// Most moves are neither castling, promotion nor en passant, and need no list of all moves.
Move sole_plain_move(const Position& position, const San& san, Bitboard origins) {
    if (san.to_rank == San::unsaid || san.promotion != NoPieceType) {
        return {};
    }
    const Square to = make_square(san.to_file, san.to_rank);
    if (san.piece != Pawn && san.piece != NoPieceType) {
        origins &= attacks(make_piece(White, san.piece), to, position.occupied());
    }
    Move sole{};
    for (const Square from : Squares(origins)) {
        const Move move(from, to);
        if (is_legal(position, move) && std::exchange(sole, move)) {
            return {};
        }
    }
    return sole;
}

tl::expected<Move, SanError> resolve_ordinary(const Position& position, const San& san) {
    const Bitboard origins = origins_of(position, san);
    if (const Move move = sole_plain_move(position, san, origins)) {
        return move;
    }
    const Bitboard targets = squares_at(san.to_file, san.to_rank);
    MoveList found;
    for (const Move move : legal_moves(position)) {
        if (contains(origins, move.from()) &&
            (move.is_castling() ? names_castling(move, san, targets)
                                : contains(targets, move.to())) &&
            (san.promotion == NoPieceType || san.promotion == move.promotion())) {
            found.push_back(move);
        }
    }
    if (found.size() == 1) {
        return found[0];
    }
    if (found.empty()) {
        return tl::unexpected(diagnose(position, san, origins));
    }
    const Square from = found[0].from();
    const Square to = found[0].to();
    const bool one_pawn = std::all_of(found.begin(), found.end(), [&](Move move) {
        return move.from() == from && move.to() == to;
    });
    return tl::unexpected(SanError{one_pawn ? SanCause::PromotionRequired : SanCause::Ambiguous,
                                   san,
                                   from,
                                   to,
                                   {found.begin(), found.end()}});
}

tl::expected<Move, SanError> read_as_written(const Position& position, std::string_view text) {
    const std::optional<San> san = parse_san(text);
    if (!san || san->kind == San::Kind::Null) {
        return tl::unexpected(SanError{});
    }
    return resolve_san(position, *san);
}

}  // namespace

tl::expected<Move, SanError> resolve_san(const Position& position, const San& san) {
    if (san.kind == San::Kind::Ordinary) {
        return resolve_ordinary(position, san);
    }
    if (san.kind != San::Kind::Null) {
        return resolve_castling(position, san);
    }
    if (position.in_check()) {
        return tl::unexpected(SanError{SanCause::NullMoveInCheck, san});
    }
    return Move::null();
}

tl::expected<Move, SanError> or_small_bishop(const Position& position, std::string_view text,
                                             tl::expected<Move, SanError> as_written) {
    const CodePoint first = first_code_point(text);
    const std::string_view rest = text.substr(first.size);
    // "b2c3" names a square, and so never a bishop. Nobody writes "bb3" for a pawn.
    const bool fits_pawn =
        as_written ? !text.starts_with("bb") : !as_written.error().candidates.empty();
    if (fits_pawn || (first.code != 'b' && first.code != U'с') ||
        is_digit(first_code_point(rest).code)) {
        return as_written;
    }
    tl::expected<Move, SanError> bishop = read_as_written(position, std::string("B").append(rest));
    if (bishop || (!as_written && as_written.error().cause == SanCause::Unreadable)) {
        return bishop;
    }
    return as_written;
}

tl::expected<Move, SanError> read_san(const Position& position, std::string_view text) {
    return or_small_bishop(position, text, read_as_written(position, text));
}

}  // namespace ferz
