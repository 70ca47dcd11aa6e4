#include "analysis/features.hpp"

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

template <typename Test>
Bitboard pawns_where(const Position& position, Color color, Test test) {
    Bitboard found = 0;
    for (const Square square : Squares(position.pieces(color, Pawn))) {
        found |= test(square) ? bit(square) : 0;
    }
    return found;
}

}  // namespace

bool is_opening_phase(const Position& position) {
    constexpr int last_move = 15;
    constexpr int fewest_officers = 10;
    return position.fullmove_number() <= last_move &&
           count(officers_of(position, White) | officers_of(position, Black)) >= fewest_officers;
}

bool is_ending_phase(const Position& position) {
    return position.pieces(Queen) == 0 && count(officers_of(position, White)) <= 2 &&
           count(officers_of(position, Black)) <= 2;
}

Bitboard sleeping_pieces(const Position& position, Color color) {
    return (position.pieces(color, Knight) | position.pieces(color, Bishop)) & back_rank(color);
}

Bitboard shelter_pawns(const Position& position, Color color) {
    const Square king = position.king_square(color);
    if (relative_rank(color, king) > 1) {
        return 0;
    }
    const Bitboard front =
        step_forward(color, bit(king) | step_west(bit(king)) | step_east(bit(king)));
    return (front | step_forward(color, front)) & position.pieces(color, Pawn);
}

bool may_castle(const Position& position, Color color) {
    return (position.castling_rooks() & position.pieces(color)) != 0;
}

Bitboard passed_pawns(const Position& position, Color color) {
    return pawns_where(position, color,
                       [&](Square pawn) { return is_passed_pawn(position, pawn); });
}

Bitboard doubled_pawns(const Position& position, Color color) {
    return pawns_where(position, color, [&](Square pawn) {
        return several(file_squares(file_of(pawn)) & position.pieces(color, Pawn));
    });
}

Bitboard isolated_pawns(const Position& position, Color color) {
    return pawns_where(position, color, [&](Square pawn) {
        const Bitboard file = file_squares(file_of(pawn));
        return ((step_west(file) | step_east(file)) & position.pieces(color, Pawn)) == 0;
    });
}

int reach_of(const Position& position, Square square) {
    const Piece piece = position.piece_on(square);
    return count(attacks(piece, square, position.occupied()) & ~position.pieces(color_of(piece)));
}

int distance_to_centre(Square square) {
    return std::max(3 - file_of(square), file_of(square) - 4) +
           std::max(3 - rank_of(square), rank_of(square) - 4);
}

bool has_safe_move(const Position& position, Square square) {
    const MoveList moves = legal_moves(position);
    return std::any_of(moves.begin(), moves.end(), [&](Move move) {
        const bool moves_it = move.from() == square || (move.is_castling() && move.to() == square);
        return moves_it && exchange_at_least(position, move, 0);
    });
}

Move new_threat(const Position& position, Move move) {
    const std::optional<Position> again = after_pass(position.after(move));
    const Move grab = again ? best_grab(*again).move : Move{};
    const Square origin = grab.from() == move.destination() ? move.from() : grab.from();
    const bool is_new = grab && !move.is_castling() && piece_at(position, grab.to()) &&
                        !contains(victims_of(position, origin), grab.to());
    return is_new ? grab : Move{};
}

bool starts_even_trade(const Line& line) {
    return line.captures(0) && line.recaptures(1) && !line.recaptures(0) &&
           line.before(0).captured_by(line.move(0)) != Pawn &&
           line.gain_before(2) == line.gain_before(0);
}

}  // namespace ferz
