#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

Move castling_in(const Position& position, bool is_short = true) {
    const MoveList moves = legal_moves(position);
    const auto* found = std::find_if(moves.begin(), moves.end(), [&](Move move) {
        return move.is_castling() && (move.to() > move.from()) == is_short;
    });
    return found != moves.end() ? *found : Move{};
}

void read_castling(const Venture& v, Manoeuvres& steps) {
    const BoardPiece rook = v.on(v.move.to());
    const bool is_short = v.move.to() > v.move.from();
    steps.push_back(v.step(is_short ? PlanKind::CastleShort : PlanKind::CastleLong, 72, rook));
    if (is_short && is_open_for(v.before, v.us, file_of(v.piece.square)) &&
        is_king_in_centre(v.before, v.us)) {
        steps.push_back(v.step(PlanKind::CastleInTime, 80, rook, v.piece.square));
    }
}

void read_piece_coming_out(const Venture& v, Manoeuvres& steps) {
    steps.push_back(v.step(PlanKind::Develop, 54));
    if (const Move grab = new_threat(v.before, v.move); grab && grab.from() == v.to) {
        steps.push_back(v.step(PlanKind::DevelopWithThreat, v.on(grab.to()).type == Pawn ? 76 : 86,
                               v.on(grab.to())));
    }
    const std::optional<Position> again = after_free_moves(v.before, {&v.move, 1});
    if (const Move castling = again ? castling_in(*again) : Move{};
        castling && !castling_in(v.before) && !v.before.in_check()) {
        const bool has_queen = v.before.pieces(v.them, Queen) != 0;
        const bool is_due =
            is_on_wing(v.before.king_square(v.them)) || v.before.fullmove_number() > 7;
        steps.push_back(has_queen && (is_open_file(v.before, 3) || is_open_file(v.before, 4))
                            ? v.step(PlanKind::DevelopBeforeFileOpens, 70)
                            : v.step(PlanKind::DevelopToCastle, has_queen && is_due ? 65 : 58));
        steps.back().moves.push_back(castling);
    }
    const Bitboard reached = v.newly_reached();
    for (const Square ward : Squares(reached & v.before.pieces(v.us, Pawn))) {
        if (count(v.before.attackers(v.them, ward)) > count(v.before.attackers(v.us, ward))) {
            steps.push_back(v.step(PlanKind::DevelopWithGuard, 68, v.on(ward)));
        }
    }
    if (const Bitboard pawns = reached & centre_squares & v.before.pieces(v.them, Pawn);
        pawns != 0) {
        steps.push_back(v.step(PlanKind::DevelopWithPressure, 65, v.on(first_square(pawns))));
    }
    const Bitboard by_king =
        reached & king_attacks(v.before.king_square(v.them)) & v.before.pieces(v.them, Pawn);
    if (by_king != 0) {
        steps.push_back(v.step(PlanKind::DevelopAtKing, 64, v.on(first_square(by_king))));
    }
    if (!several(sleeping_pieces(v.before, v.us))) {
        steps.push_back(v.step(PlanKind::DevelopLast, 66));
    }
    if (const Bitboard centre = reached & centre_squares & ~v.before.pieces(v.us); centre != 0) {
        const Square key = v.us == White ? last_square(centre) : first_square(centre);
        steps.push_back(v.step(PlanKind::DevelopToCentre, 62, {}, key));
    }
}

void read_way_for_bishop(const Venture& v, Manoeuvres& steps) {
    for (const Square bishop : Squares(v.before.pieces(v.us, Bishop) & back_rank(v.us))) {
        if (reach_of(v.after, bishop) <= reach_of(v.before, bishop) ||
            square_distance(bishop, v.piece.square) != 1) {
            continue;
        }
        const bool is_flank = file_of(v.to) == 1 || file_of(v.to) == 6;
        if (is_flank && relative_rank(v.us, v.to) > 2) {
            continue;
        }
        const auto next = std::ranges::find(v.later, bishop, &Move::from);
        const bool comes_out =
            next != v.later.end() && !v.after.is_capture(*next) &&
            (bit(v.piece.square) & (between(bishop, next->to()) | bit(next->to())));
        const std::vector<Move> moves{
            v.move, comes_out && !is_flank ? *next : Move(bishop, v.piece.square)};
        if (is_flank && after_free_moves(v.before, moves)) {
            steps.push_back(
                v.step(PlanKind::Fianchetto, comes_out ? 66 : 40, v.on(bishop), v.piece.square));
            steps.back().moves = moves;
        } else if (!is_flank && reach_of(v.before, bishop) < 3) {
            steps.push_back(v.step(PlanKind::FreeBishop, comes_out ? 62 : 50, v.on(bishop)));
            if (comes_out && after_free_moves(v.before, moves)) {
                steps.back().moves = moves;
            }
        }
    }
}

void read_way_to_long_castling(const Venture& v, Manoeuvres& steps) {
    const std::optional<Position> again = after_free_moves(v.before, {&v.move, 1});
    const Move castling = again && !v.before.in_check() ? castling_in(*again, false) : Move{};
    if (castling && contains(between(castling.from(), castling.to()), v.piece.square)) {
        steps.push_back(v.step(PlanKind::PrepareLongCastling,
                               std::ranges::count(v.later, castling) > 0 ? 70 : 32));
        steps.back().moves.push_back(castling);
    }
}

bool are_rooks_connected(const Position& position, Color side) {
    const Bitboard rooks = position.pieces(side, Rook) & back_rank(side);
    return several(rooks) && (rook_attacks(first_square(rooks), position.occupied()) & rooks) != 0;
}

}  // namespace

void read_development(const Venture& v, Manoeuvres& steps) {
    if (!v.before.in_check() && castling_in(with_turn(v.before, v.them)) && !castling_in(v.after) &&
        is_king_in_centre(v.before, v.them)) {
        steps.push_back(v.step(PlanKind::StopCastling, 82));
    }
    read_way_to_long_castling(v, steps);
    if (v.move.is_castling()) {
        read_castling(v, steps);
    } else if (v.piece.type == Pawn) {
        read_way_for_bishop(v, steps);
    } else if (contains(sleeping_pieces(v.before, v.us), v.piece.square) &&
               v.before.fullmove_number() <= 25 && !is_ending_phase(v.before)) {
        read_piece_coming_out(v, steps);
    } else if (v.piece.type == Queen && are_rooks_connected(v.after, v.us) &&
               !are_rooks_connected(v.before, v.us)) {
        steps.push_back(v.step(PlanKind::ConnectRooks, 46));
    }
}

}  // namespace ferz
