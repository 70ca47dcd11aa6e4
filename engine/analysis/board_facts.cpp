#include "analysis/board_facts.hpp"

#include <algorithm>

#include "rules/board_geometry.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"

namespace ferz {

int worth(PieceType type) {
    constexpr int king_worth = 10'000;
    return type == King ? king_worth : exchange_values[type];
}

Bitboard victims_of(const Position& position, Square square) {
    const Piece piece = position.piece_on(square);
    return attacks(piece, square, position.occupied()) & position.pieces(~color_of(piece));
}

bool is_guarded(const Position& position, Square square, Square taker) {
    const Color owner = color_of(position.piece_on(square));
    const Bitboard blockers = position.occupied() & ~bit(taker);
    return (position.attackers_to(square, blockers) & position.pieces(owner)) != 0;
}

bool endangers(const Position& position, Square from, Square to) {
    return worth(piece_at(position, to).type) > worth(piece_at(position, from).type) ||
           !is_guarded(position, to, from);
}

int best_capture_gain(const Position& position, Square square) {
    int best = 0;
    for (const Move move : noisy_moves(position)) {
        if (move.to() == square) {
            best = std::max(best, exchange_value(position, move));
        }
    }
    return best;
}

BoardPiece piece_behind(const Position& position, Square slider, Square front) {
    const Piece piece = position.piece_on(slider);
    const Bitboard uncovered = attacks(piece, slider, position.occupied() & ~bit(front)) &
                               ~attacks(piece, slider, position.occupied()) &
                               position.pieces(~color_of(piece));
    return uncovered != 0 ? piece_at(position, first_square(uncovered)) : BoardPiece{};
}

std::optional<Pin> pin_on(const Position& position, Square square) {
    const Color owner = color_of(position.piece_on(square));
    std::optional<Pin> strongest;
    int strongest_worth = worth(piece_at(position, square).type);
    for (const Square slider : Squares(position.attackers(~owner, square))) {
        const BoardPiece behind = piece_behind(position, slider, square);
        // A piece of equal worth counts too, where nothing guards it.
        const bool is_loose_equal = !strongest && behind && behind.type != Pawn &&
                                    worth(behind.type) == strongest_worth &&
                                    (position.attackers(owner, behind.square) & ~bit(square)) == 0;
        if (is_loose_equal || (behind && worth(behind.type) > strongest_worth &&
                               endangers(position, slider, behind.square))) {
            strongest = Pin{piece_at(position, slider), behind};
            strongest_worth = worth(behind.type);
        }
    }
    return strongest;
}

Move mating_move(const Position& position) {
    for (const Move move : legal_moves(position)) {
        if (is_checkmate(position.after(move))) {
            return move;
        }
    }
    return Move{};
}

bool can_block_safely(const Position& position, Square pinner, Square pinned) {
    return std::ranges::any_of(legal_moves(position), [&](Move move) {
        return move.from() != pinned && contains(between(pinner, pinned), move.to()) &&
               exchange_at_least(position, move, 0);
    });
}

bool is_passed_pawn(const Position& position, Square square) {
    const Piece piece = position.piece_on(square);
    return type_of(piece) == Pawn && geometry::is_passed(position, color_of(piece), square);
}

Bitboard path_ahead(Color color, Square square) {
    Bitboard ahead = 0;
    for (Bitboard step = bit(square); step != 0; ahead |= step) {
        step = step_forward(color, step);
    }
    return ahead;
}

Bitboard officers_of(const Position& position, Color color) {
    return position.pieces(color) & ~position.pieces(Pawn) & ~position.pieces(King);
}

Grab best_grab(const Position& position) {
    Grab best;
    for (const Move move : noisy_moves(position)) {
        const int gain = position.is_capture(move) ? exchange_value(position, move) : 0;
        if (gain > best.gain) {
            best = {move, gain};
        }
    }
    return best;
}

int material_dropped(const Position& position, Move move) {
    const Color mover = position.side_to_move();
    const Position next = position.after(move);
    return best_grab(next).gain + material_lead(position, mover) - material_lead(next, mover);
}

std::optional<Position> after_pass(const Position& position) {
    return position.in_check() ? std::nullopt : std::optional(position.after(Move::null()));
}

}  // namespace ferz
