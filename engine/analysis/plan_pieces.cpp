#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"

namespace ferz {
namespace {

constexpr Bitboard long_diagonal_squares = 0x8040201008040201 | 0x0102040810204080;

// The end of one stage of a piece's journey.
struct Stop {
    const Venture& v;
    std::vector<Move> route;
    Position board;
    Square square = route.back().to();

    // A longer way is less sure.
    Manoeuvre step(PlanKind kind, int weight, BoardPiece target = {}) const {
        return {kind,
                route,
                v.piece,
                target,
                {},
                square,
                weight - 3 * (static_cast<int>(route.size()) - 1)};
    }
};

void read_rook_post(const Stop& stop, Manoeuvres& steps) {
    const Venture& v = stop.v;
    const int file = file_of(stop.square);
    const Bitboard column = file_squares(file);
    const Bitboard seen = rook_attacks(stop.square, stop.board.occupied());
    const Bitboard their_pawns = v.before.pieces(v.them, Pawn);
    if (relative_rank(v.us, stop.square) == 6 && relative_rank(v.us, v.piece.square) != 6 &&
        (their_pawns & rank_squares(rank_of(stop.square))) != 0) {
        steps.push_back(stop.step(PlanKind::Invade, 78));
    }
    if (file == file_of(v.piece.square) || count(v.before.pieces(Pawn)) < 6 ||
        relative_rank(v.us, v.piece.square) > 5) {
        return;
    }
    const Bitboard partner = seen & column & stop.board.pieces(v.us, Rook);
    const Bitboard rival = seen & column & stop.board.pieces(v.them, Rook);
    const Bitboard queen = column & v.before.pieces(v.them, Queen);
    if (is_open_for(v.before, v.us, file) && partner != 0) {
        steps.push_back(stop.step(PlanKind::DoubleRooks, 72));
    } else if (is_open_file(v.before, file) && rival != 0) {
        steps.push_back(stop.step(PlanKind::ContestFile, 68, v.on(first_square(rival))));
    } else if (is_open_file(v.before, file)) {
        steps.push_back(stop.step(PlanKind::OpenFile, 70));
    } else if (is_open_for(v.before, v.us, file) && (seen & queen) == 0) {
        const Bitboard pawns = column & their_pawns;
        const Square pawn = v.us == White ? first_square(pawns) : last_square(pawns);
        const bool is_solid = contains(attacks_of_pawns(v.them, their_pawns), pawn);
        steps.push_back(stop.step(PlanKind::HalfOpenFile, is_solid ? 42 : 64, v.on(pawn)));
    } else if (queen != 0 && contains(back_rank(v.us), stop.square)) {
        steps.push_back(stop.step(PlanKind::FaceQueen, 50, v.on(first_square(queen))));
    } else if (!is_on_wing(stop.square) && contains(back_rank(v.us), stop.square) &&
               is_on_wing(v.piece.square)) {
        const Bitboard pawns = column & v.before.pieces(v.us, Pawn);
        steps.push_back(stop.step(PlanKind::RookToCentre, 48, v.on(first_square(pawns))));
    }
}

void read_post(const Stop& stop, Manoeuvres& steps) {
    const Venture& v = stop.v;
    const bool is_minor = v.piece.type == Knight || v.piece.type == Bishop;
    const int gain = reach_of(stop.board, stop.square) - reach_of(v.before, v.piece.square);
    if (is_minor && contains(outpost_squares(stop.board, v.us), stop.square)) {
        const bool is_deep = relative_rank(v.us, stop.square) >= 4;
        steps.push_back(
            stop.step(PlanKind::Outpost, (v.piece.type == Knight ? 70 : 50) + (is_deep ? 12 : 0)));
    } else if (v.piece.type == Knight && contains(centre_squares, stop.square)) {
        steps.push_back(stop.step(PlanKind::CentralKnight, 58));
    }
    if (v.piece.type == Bishop && contains(long_diagonal_squares, stop.square) && gain > 0 &&
        !contains(long_diagonal_squares, v.piece.square) &&
        (bishop_attacks(stop.square, stop.board.occupied()) & centre_squares) != 0) {
        steps.push_back(stop.step(PlanKind::LongDiagonal, 52));
    }
    if (v.piece.type == Rook) {
        read_rook_post(stop, steps);
    }
    const Square king = v.before.king_square(v.them);
    const Bitboard attackers = besiegers(stop.board, v.us);
    if (contains(attackers, stop.square) && !contains(besiegers(v.before, v.us), v.piece.square) &&
        v.before.pieces(v.us, Queen) != 0 && count(officers_of(v.before, v.us)) > 1) {
        const int gaps = shelter_gaps(v.before, v.them);
        const bool is_target = is_on_wing(king) || !may_castle(v.before, v.them);
        if (is_target && (several(attackers) || gaps > 1)) {
            steps.push_back(stop.step(PlanKind::AttackKing, 48 + 7 * count(attackers) + 4 * gaps));
        }
    }
    const int freedom = count(safe_squares(v.before, v.piece.square));
    if (gain >= 2 && count(safe_squares(stop.board, stop.square)) >= freedom + 2) {
        const bool is_idle = freedom <= 3;
        steps.push_back(stop.step(PlanKind::Improve, 30 + std::min(gain, 6) + (is_idle ? 18 : 0)));
    }
    steps.push_back(stop.step(PlanKind::Regroup, 5 * static_cast<int>(stop.route.size())));
}

// A knight may be on its way to an outpost that lies beyond the end of the line.
void read_way_to_outpost(const Venture& v, Manoeuvres& steps) {
    const Bitboard their_half = v.us == White ? all_squares << 32 : all_squares >> 32;
    const Bitboard posts = outpost_squares(v.before, v.us) & their_half;
    std::vector<Move> route = route_to(v.after, v.to, posts, 2);
    route.insert(route.begin(), v.move);
    if (route.size() > 1 && route_to(v.before, v.piece.square, posts, 3).size() == route.size() &&
        after_free_moves(v.before, route)) {
        steps.push_back({PlanKind::Outpost,
                         route,
                         v.piece,
                         {},
                         {},
                         route.back().to(),
                         route.size() == 2 ? 66 : 50});
    }
}

}  // namespace

void read_piece_play(const Venture& v, Manoeuvres& steps) {
    if (v.piece.type == Pawn || v.piece.type == King) {
        return;
    }
    std::vector<Move> route{v.move};
    read_post({v, route, v.after}, steps);
    for (const Move next : v.later) {
        if (next.from() != route.back().to()) {
            continue;
        }
        route.push_back(next);
        const std::optional<Position> board = after_free_moves(v.before, route);
        // A piece that could go there at once is not on a route.
        const bool is_detour =
            contains(safe_squares(v.before, v.piece.square) | bit(v.piece.square), next.to());
        if (!board || route.size() > 3 || is_detour || v.on(next.to())) {
            break;
        }
        read_post({v, route, *board}, steps);
    }
    if (v.piece.type == Knight) {
        read_way_to_outpost(v, steps);
    }
}

}  // namespace ferz
