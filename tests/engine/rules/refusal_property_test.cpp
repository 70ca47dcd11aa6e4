#include <set>

#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "rules/move_generation.hpp"
#include "rules/refusal.hpp"
#include "support/catch.hpp"

// Each refusal is checked against a plain board of 64 squares, with none of the attack tables
// that produced it.
namespace ferz {
namespace {

struct Offset {
    int files;
    int ranks;
};

Offset offset_between(Square from, Square to) {
    return {file_of(to) - file_of(from), rank_of(to) - rank_of(from)};
}

int pawn_direction(Piece pawn) {
    return color_of(pawn) == White ? 1 : -1;
}

bool has_capturing_shape(Piece piece, Square from, Square to) {
    const auto [files, ranks] = offset_between(from, to);
    const bool straight = (files == 0) != (ranks == 0);
    const bool diagonal = files != 0 && std::abs(files) == std::abs(ranks);
    const std::array by_type{std::abs(files) == 1 && ranks == pawn_direction(piece),
                             std::abs(files * ranks) == 2,
                             diagonal,
                             straight,
                             diagonal || straight,
                             square_distance(from, to) == 1};
    return by_type.at(type_of(piece));
}

int pawn_steps(Piece piece, Square from, Square to) {
    const auto [files, ranks] = offset_between(from, to);
    return type_of(piece) == Pawn && files == 0 ? ranks * pawn_direction(piece) : 0;
}

// The first occupied square on the line from `from` to `to`, or `to`.
Square first_stop(const Placement& board, Square from, Square to) {
    const int step = (to - from) / square_distance(from, to);
    Square square = offset(from, step);
    while (square != to && board[square] == NoPiece) {
        square = offset(square, step);
    }
    return square;
}

bool really_attacks(const Placement& board, Color color, Square from, Square to) {
    const Piece piece = board.at(from);
    return piece != NoPiece && color_of(piece) == color && has_capturing_shape(piece, from, to) &&
           (type_of(piece) == Knight || first_stop(board, from, to) == to);
}

bool lies_within(Square square, Square a, Square b) {
    return square >= std::min(a, b) && square <= std::max(a, b);
}

bool castling_refusal_is_true(const Position& position, const Refusal& refusal) {
    const auto& [reason, attempt, culprit, attacked, loss] = refusal;
    const Color us = position.side_to_move();
    const Bitboard wing =
        attempt.to > attempt.from ? ~(bit(attempt.from) - 1) : bit(attempt.from) - 1;
    const Bitboard rooks =
        position.castling_rooks() & back_rank(us) & wing &
        (position.variant() == Variant::Chess960 ? bit(attempt.to) : all_squares);
    if (attempt.from != position.king_square(us) || rooks == 0) {
        return attempt.from == position.king_square(us) &&
               reason == RefusalReason::CastlingRightLost;
    }
    const Move castling(attempt.from, first_square(rooks), MoveKind::Castling);
    Placement board = position.placement();
    switch (reason) {
        case RefusalReason::CastlingPathBlocked:
            return board.at(culprit) != NoPiece && culprit != attempt.from &&
                   culprit != castling.to() &&
                   (lies_within(culprit, attempt.from, castling.destination()) ||
                    lies_within(culprit, castling.to(), castling.rook_destination()));
        case RefusalReason::CastlingOutOfCheck:
            return attacked == attempt.from && really_attacks(board, ~us, culprit, attacked);
        case RefusalReason::CastlingThroughCheck:
            return attacked != attempt.from && attacked != castling.destination() &&
                   lies_within(attacked, attempt.from, castling.destination()) &&
                   really_attacks(board, ~us, culprit, attacked);
        case RefusalReason::CastlingIntoCheck:
            board[attempt.from] = board[castling.to()] = NoPiece;
            board[castling.rook_destination()] = make_piece(us, Rook);
            return attacked == castling.destination() &&
                   really_attacks(board, ~us, culprit, attacked);
        default:
            return false;
    }
}

bool danger_is_true(const Position& position, const Refusal& refusal) {
    const auto [from, to, promotion] = refusal.attempt;
    const Color us = position.side_to_move();
    Placement after = position.placement();
    if (type_of(after[from]) == Pawn && to == position.passed_square()) {
        after[offset(to, -forward(us))] = NoPiece;
    }
    after[to] = std::exchange(after[from], NoPiece);
    if (after.at(refusal.attacked) != make_piece(us, King) ||
        !really_attacks(after, ~us, refusal.culprit, refusal.attacked)) {
        return false;
    }
    if (refusal.attacked == to) {
        return refusal.reason == RefusalReason::KingIntoCheck;
    }
    const bool was_check =
        really_attacks(position.placement(), ~us, refusal.culprit, refusal.attacked);
    return refusal.reason == (was_check ? RefusalReason::CheckUnanswered : RefusalReason::Pinned);
}

// Whether the pawn on `square` came there by a double step before the last move.
bool arrived_by_earlier_double_step(const GameTree& game, NodeId node, Square square) {
    NodeId arrival = node;
    while (arrival != GameTree::root && game.move(arrival).to() != square) {
        arrival = game.parent(arrival);
    }
    return arrival != GameTree::root && arrival != node &&
           square_distance(game.move(arrival).from(), square) == 2;
}

bool empty_capture_is_true(const GameTree& game, NodeId node, const Refusal& refusal) {
    const Position& position = game.position(node);
    const auto [from, to, promotion] = refusal.attempt;
    const Color us = position.side_to_move();
    const Square beside = make_square(file_of(to), rank_of(from));
    const bool expired = position.piece_on(beside) == make_piece(~us, Pawn) &&
                         arrived_by_earlier_double_step(game, node, beside);
    return position.piece_on(from) == make_piece(us, Pawn) && position.piece_on(to) == NoPiece &&
           has_capturing_shape(position.piece_on(from), from, to) &&
           expired == (refusal.reason == RefusalReason::EnPassantExpired) &&
           refusal.culprit == (expired ? beside : NoSquare);
}

bool refusal_is_true(const GameTree& game, NodeId node, const Refusal& refusal) {
    using enum RefusalReason;
    const Position& position = game.position(node);
    const Placement& board = position.placement();
    const auto [from, to, promotion] = refusal.attempt;
    const Piece piece = board[from];
    const Color us = position.side_to_move();
    if (piece == NoPiece || color_of(piece) != us) {
        return refusal.reason == (piece == NoPiece ? NoPieceThere : NotYourPiece);
    }
    const int steps = pawn_steps(piece, from, to);
    switch (refusal.reason) {
        case OwnPieceOnTarget:
            return refusal.culprit == to && contains(position.pieces(us), to);
        case PawnDoubleStepSpent:
            return steps == 2 && relative_rank(us, from) != 1;
        case WrongShape:
            return !has_capturing_shape(piece, from, to) && steps != 1 && steps != 2;
        case PawnBlocked:
            return (steps == 1 || steps == 2) && refusal.culprit == first_stop(board, from, to) &&
                   board[refusal.culprit] != NoPiece;
        case PathBlocked:
            return has_capturing_shape(piece, from, to) && refusal.culprit != to &&
                   refusal.culprit == first_stop(board, from, to);
        case EnPassantExpired:
        case PawnNothingToCapture:
            return empty_capture_is_true(game, node, refusal);
        case KingIntoCheck:
        case Pinned:
        case CheckUnanswered:
            return danger_is_true(position, refusal);
        case PromotionRequired:
            return legal_moves(position).contains(Move::promoting(from, to, Queen));
        default:
            return castling_refusal_is_true(position, refusal);
    }
}

void check_every_pair(const GameTree& game, NodeId node, std::set<RefusalReason>& seen) {
    const Position& position = game.position(node);
    const MoveList legal = legal_moves(position);
    std::size_t accounted_for = 0;
    for (int pair = 0; pair < 64 * 64; ++pair) {
        const MoveAttempt attempt{static_cast<Square>(pair / 64), static_cast<Square>(pair % 64)};
        const auto ruling = try_move(game, node, attempt, CastlingInput::UciForm);
        if (ruling ? !legal.contains(*ruling) : !refusal_is_true(game, node, ruling.error())) {
            FAIL(to_fen(position) << ' ' << square_name(attempt.from) << square_name(attempt.to));
        }
        if (ruling) {
            ++accounted_for;
        } else if (contains(position.pieces(position.side_to_move()), attempt.from)) {
            seen.insert(ruling.error().reason);
            accounted_for += ruling.error().reason == RefusalReason::PromotionRequired ? 4 : 0;
        }
    }
    INFO(to_fen(position));
    REQUIRE(accounted_for == legal.size());
}

// Random play soon loses the right to castle, so a third of the games start with open back ranks.
Position varied_start(int game_number, std::mt19937_64& random) {
    if (game_number % 3 == 0) {
        return Position::start();
    }
    Setup setup = chess960_setup(static_cast<int>(random() % chess960_start_count));
    if (game_number % 3 == 1) {
        setup = parse_fen_setup("r3k2r/p6p/1nb2q2/8/8/2Q2BN1/P6P/R3K2R w KQkq - 0 1").value();
    }
    return Position::from_setup(setup).value();
}

TEST_CASE("Every pair of squares is a legal move or has one reason, and the reason is true") {
    constexpr int games = 60;
    constexpr int plies = 80;
    std::mt19937_64 random(3);
    std::set<RefusalReason> seen;
    for (int number = 0; number < games; ++number) {
        GameTree game(varied_start(number, random));
        NodeId node = GameTree::root;
        for (int ply = 0; ply < plies; ++ply) {
            check_every_pair(game, node, seen);
            const MoveList moves = legal_moves(game.position(node));
            if (moves.empty()) {
                break;
            }
            node = game.add(node, moves[random() % moves.size()]);
        }
    }
    // All that a pair of squares can meet with a piece of one's own.
    CHECK(seen.size() == 16);
}

}  // namespace
}  // namespace ferz
