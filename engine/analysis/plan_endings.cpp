#include <algorithm>
#include <cstdlib>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"
#include "eval/board_patterns.hpp"

namespace ferz {
namespace {

// The steps that the same king or pawn goes on to make in the line, each further from its start.
std::vector<Move> walk_of(const Venture& v) {
    std::vector<Move> moves{v.move};
    for (const Move next : v.later) {
        if (next.from() == moves.back().to() && moves.size() < 3 &&
            moves.back().promotion() == NoPieceType) {
            moves.push_back(next);
            if (square_distance(v.piece.square, next.to()) < std::ssize(moves) || v.on(next.to()) ||
                !after_free_moves(v.before, moves)) {
                moves.pop_back();
                break;
            }
        }
    }
    return moves;
}

void read_own_passers(const Venture& v, Manoeuvres& steps) {
    const Bitboard passers = passed_pawns(v.before, v.us);
    const int urge = is_ending_phase(v.before) ? 12 : 0;
    if (contains(passers, v.piece.square)) {
        steps.push_back(v.step(PlanKind::PushPasser, 34 + urge + 7 * relative_rank(v.us, v.to)));
        steps.back().moves = walk_of(v);
        return;
    }
    if (v.piece.type == Pawn) {
        const Bitboard wing = file_of(v.to) < 4 ? 0x0F0F0F0F0F0F0F0F : 0xF0F0F0F0F0F0F0F0;
        const Bitboard ours = v.before.pieces(v.us, Pawn) & wing;
        const bool is_made =
            v.line != nullptr &&
            (passed_pawns(v.line->before(v.line->calm_after(2)), v.us) & wing) != 0;
        if ((is_made || is_ending_phase(v.before)) && (passers & wing) == 0 &&
            (doubled_pawns(v.before, v.us) & wing) == 0 &&
            count(ours) > count(v.before.pieces(v.them, Pawn) & wing)) {
            steps.push_back(v.step(PlanKind::MakePasser, is_made ? 80 : 66));
        }
        return;
    }
    for (const Square pawn : Squares(passers)) {
        const Square stop = offset(pawn, forward(v.us));
        if (v.piece.type == Rook && contains(path_ahead(v.them, pawn), v.to) &&
            contains(v.newly_reached(), pawn)) {
            steps.push_back(v.step(PlanKind::RookBehindPasser, 44 + 2 * urge, v.on(pawn)));
        } else if (contains(v.newly_reached(), stop) ||
                   (v.piece.type == King && urge > 0 &&
                    square_distance(v.to, stop) < square_distance(v.piece.square, stop))) {
            steps.push_back(v.step(PlanKind::EscortPasser,
                                   34 + urge + 5 * relative_rank(v.us, pawn), v.on(pawn)));
        }
    }
}

void read_enemy_passers(const Venture& v, Manoeuvres& steps) {
    for (const Square pawn : Squares(v.piece.type == Pawn ? 0 : passed_pawns(v.before, v.them))) {
        const Bitboard path = path_ahead(v.them, pawn);
        const int danger = 6 * relative_rank(v.them, pawn) + (is_ending_phase(v.before) ? 10 : 0);
        const Square goal = relative_square(v.them, make_square(file_of(pawn), 7));
        const Bitboard watched =
            attacks(v.before.piece_on(v.piece.square), v.piece.square, v.before.occupied());
        const bool comes_back = v.piece.type == King && is_ending_phase(v.before) &&
                                square_distance(v.to, goal) < square_distance(v.piece.square, goal);
        if (v.to == offset(pawn, forward(v.them))) {
            steps.push_back(v.step(PlanKind::Blockade, 46 + danger, v.on(pawn)));
        } else if (comes_back || ((v.newly_reached() & path) != 0 && (watched & path) == 0)) {
            steps.push_back(v.step(PlanKind::StopPasser, 32 + danger, v.on(pawn)));
        }
    }
}

void read_king_march(const Venture& v, Manoeuvres& steps) {
    const std::vector<Move> walk = walk_of(v);
    const Square end = walk.back().to();
    const Square their_king = v.before.king_square(v.them);
    const auto add = [&](PlanKind kind, int weight, BoardPiece target) {
        steps.push_back({kind, walk, v.piece, target, {}, end, weight});
    };
    const auto nearest =
        std::ranges::min_element(walk, {}, [](Move move) { return distance_to_centre(move.to()); });
    if (distance_to_centre(nearest->to()) < distance_to_centre(v.piece.square)) {
        add(PlanKind::KingToCentre, is_ending_phase(v.before) ? 70 : 52, {});
        steps.back().moves.assign(walk.begin(), nearest + 1);
    }
    const Bitboard their_pawns = v.before.pieces(v.them, Pawn);
    for (const Square pawn : Squares(their_pawns & ~attacks_of_pawns(v.them, their_pawns))) {
        const int left = square_distance(end, pawn);
        const bool is_held =
            (v.before.attackers(v.them, pawn) & officers_of(v.before, v.them)) != 0;
        if (!is_held && left <= 2 && left < square_distance(v.piece.square, pawn) &&
            left < square_distance(their_king, pawn)) {
            add(PlanKind::KingToPawn, 85 - 10 * left, v.on(pawn));
        }
    }
    if (v.before.occupied() == (v.before.pieces(King) | v.before.pieces(Pawn)) &&
        square_distance(v.to, their_king) == 2 && contains(straights(v.to), their_king)) {
        steps.push_back(v.step(PlanKind::Opposition, 76));
    }
}

// The rook takes a file between the enemy king and our passed pawn.
void read_barrier(const Venture& v, Manoeuvres& steps) {
    const int king = file_of(v.before.king_square(v.them));
    const int file = file_of(v.to);
    for (const Square pawn : Squares(passed_pawns(v.before, v.us))) {
        if ((file - king) * (file_of(pawn) - file) > 0 && file != file_of(v.piece.square) &&
            is_open_file(v.before, file)) {
            steps.push_back(v.step(PlanKind::CutOffKing, 74, v.on(pawn), v.to));
        }
    }
}

}  // namespace

void read_ending_play(const Venture& v, Manoeuvres& steps) {
    if (v.move.is_castling()) {
        return;
    }
    read_own_passers(v, steps);
    read_enemy_passers(v, steps);
    if (v.piece.type == King && v.before.pieces(v.them, Queen) == 0 &&
        count(officers_of(v.before, v.them)) <= 3) {
        read_king_march(v, steps);
    } else if (v.piece.type == Rook && is_ending_phase(v.before)) {
        read_barrier(v, steps);
    }
}

}  // namespace ferz
