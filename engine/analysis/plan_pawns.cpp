#include <algorithm>
#include <cstdlib>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"
#include "eval/board_patterns.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// The enemy pawns that a pawn's step brings under its attack.
Bitboard challenged_by(const Position& position, Move move) {
    const Color us = position.side_to_move();
    const bool is_step =
        piece_at(position, move.from()).type == Pawn && file_of(move.from()) == file_of(move.to());
    return is_step ? pawn_attacks(us, move.to()) & position.pieces(~us, Pawn) : 0;
}

Square most_central(Bitboard squares) {
    Square best = first_square(squares);
    for (const Square square : Squares(squares)) {
        best = distance_to_centre(square) < distance_to_centre(best) ? square : best;
    }
    return best;
}

void read_break(const Venture& v, Square target, Manoeuvres& steps) {
    const bool has_queen = v.before.pieces(v.us, Queen) != 0;
    // Only a pawn that is fixed in the centre depends on its support.
    const Bitboard upheld = pawn_attacks(v.them, target) & v.before.pieces(v.them, Pawn) &
                            centre_squares & step_forward(v.us, v.before.pieces(v.us, Pawn));
    if (!is_on_wing(target) && is_king_in_centre(v.before, v.them) &&
        is_on_wing(v.before.king_square(v.us))) {
        steps.push_back(v.step(PlanKind::BreakAtCentreKing, 82, v.on(target)));
    }
    if (has_queen && is_on_wing(v.before.king_square(v.them)) &&
        contains(shelter_pawns(v.before, v.them), target) && is_on_wing(target)) {
        steps.push_back(v.step(PlanKind::BreakAtShelter, 78, v.on(target)));
    } else if (upheld != 0 && !contains(centre_squares, target)) {
        steps.push_back(
            v.step(PlanKind::Undermine, 68, v.on(target), NoSquare, v.on(most_central(upheld))));
    } else if (!is_on_wing(target)) {
        const bool is_own_king_stuck =
            is_king_in_centre(v.before, v.us) && !may_castle(v.before, v.us);
        steps.push_back(v.step(PlanKind::BreakInCentre, is_own_king_stuck ? 40 : 74, v.on(target)));
    } else {
        const bool is_wedge = contains(centre_squares, v.to) && relative_rank(v.us, v.to) == 4;
        steps.push_back(is_wedge ? v.step(PlanKind::GainSpace, 66)
                                 : v.step(PlanKind::BreakOnWing, 62, v.on(target)));
    }
}

// The move guards the square of a break that follows, or steps out of the pawn's way.
void read_preparation(const Venture& v, Manoeuvres& steps) {
    for (std::size_t index = 0; index < std::min<std::size_t>(v.later.size(), 3); ++index) {
        const Move push = v.later[index];
        const std::vector<Move> moves{v.move, push};
        if (v.before.piece_on(push.from()) != make_piece(v.us, Pawn) ||
            push.from() == v.piece.square || v.move.is_castling()) {
            continue;
        }
        const Bitboard targets = challenged_by(v.before, push);
        const bool helps =
            contains(v.newly_reached(), push.to()) ||
            contains(between(push.from(), push.to()) | bit(push.to()), v.piece.square) ||
            (v.piece.type == Rook && file_of(v.to) == file_of(push.to()) &&
             file_of(v.piece.square) != file_of(v.to));
        const bool is_worth_it = targets != 0 || (contains(centre_squares, push.to()) &&
                                                  !contains(centre_squares, push.from()));
        if (helps && is_worth_it && file_of(push.from()) == file_of(push.to()) &&
            after_free_moves(v.before, moves)) {
            // An advance that one line happens on is not what the move is for.
            const bool is_aimed_at =
                v.forecast != nullptr && v.forecast->times_played(v.us, push) > 1;
            steps.push_back(v.step(targets != 0 ? PlanKind::PrepareBreak : PlanKind::PrepareCentre,
                                   (is_aimed_at ? 67 : 55) - 5 * static_cast<int>(index),
                                   v.on(push.from()), push.to(),
                                   targets != 0 ? v.on(most_central(targets)) : BoardPiece{}));
            steps.back().moves = moves;
        }
    }
}

// The pawn's further steps in the line, as long as they are safe.
std::vector<Move> march_of(const Venture& v) {
    std::vector<Move> moves{v.move};
    for (const Move next : v.later) {
        if (next.from() == moves.back().to() && file_of(next.to()) == file_of(v.to)) {
            moves.push_back(next);
            if (!after_free_moves(v.before, moves)) {
                moves.pop_back();
            }
        }
    }
    return moves;
}

void read_advance(const Venture& v, Manoeuvres& steps) {
    const Square their_king = v.before.king_square(v.them);
    const Square our_king = v.before.king_square(v.us);
    const int rank = relative_rank(v.us, v.to);
    const Bitboard guarded = pawn_attacks(v.us, v.to) & v.before.pieces(v.us, Pawn);
    const Bitboard tension = pawn_attacks(v.us, v.piece.square) & v.before.pieces(v.them, Pawn);
    const bool chases = (pawn_attacks(v.us, v.to) & officers_of(v.before, v.them)) != 0;
    // In front of its own king, a pawn that attacks a piece is pushed for that and for no storm.
    const bool is_kick = chases && std::abs(file_of(our_king) - file_of(their_king)) <= 1;
    if (is_on_wing(their_king) && is_on_wing(v.to) && rank >= 3 && !is_kick &&
        std::abs(file_of(v.to) - file_of(their_king)) <= 1 && v.before.pieces(v.us, Queen) != 0 &&
        count(officers_of(v.before, v.us)) > 2) {
        const int apart = std::abs(file_of(our_king) - file_of(their_king));
        steps.push_back(v.step(PlanKind::PawnStorm, apart > 3 ? 76 : (apart > 1 ? 48 : 34)));
        steps.back().moves = march_of(v);
    }
    if (tension != 0 && rank >= 4) {
        steps.push_back(v.step(PlanKind::PushPast, 60, v.on(first_square(tension))));
    } else if (contains(centre_squares, v.to) && rank == 3 && !is_ending_phase(v.before)) {
        steps.push_back(v.step(PlanKind::TakeCentre, 68));
    } else if (rank >= 4) {
        steps.push_back(v.step(PlanKind::GainSpace, 48));
    }
    for (const Square ward : Squares(guarded)) {
        const bool is_pressed = count(v.before.attackers(v.them, ward)) >=
                                std::max(1, count(v.before.attackers(v.us, ward)));
        if (contains(centre_squares, ward)) {
            steps.push_back(v.step(PlanKind::SupportCentre, is_pressed ? 64 : 45, v.on(ward)));
        } else {
            steps.push_back(v.step(PlanKind::SupportPawn, is_pressed ? 56 : 22, v.on(ward)));
        }
    }
    steps.push_back(v.step(PlanKind::AdvanceOnWing, rank >= 3 ? 26 : 4));
    steps.back().moves = march_of(v);
}

void read_chase(const Venture& v, BoardPiece victim, Manoeuvres& steps) {
    const int rank = relative_rank(v.them, victim.square);
    for (const Square ward :
         Squares(victims_of(v.before, victim.square) & officers_of(v.before, v.us))) {
        const std::optional<Pin> pin = pin_on(v.before, ward);
        if (pin && pin->pinner == victim && victim.type == Bishop) {
            steps.push_back(v.step(PlanKind::ChasePinner, 75, victim, NoSquare, v.on(ward)));
        }
    }
    if (victim.type == Queen) {
        steps.push_back(v.step(PlanKind::ChaseQueen, 68, victim));
    } else {
        steps.push_back(rank >= 4 ? v.step(PlanKind::ChaseIntruder, 72, victim)
                                  : v.step(PlanKind::Chase, rank == 3 ? 70 : 61, victim));
    }
}

void read_restraint(const Venture& v, Manoeuvres& steps) {
    const Bitboard covered = pawn_attacks(v.us, v.to);
    for (const Square victim : Squares(covered & officers_of(v.before, v.them))) {
        read_chase(v, v.on(victim), steps);
    }
    const Bitboard denied =
        covered & ~attacks_of_pawns(v.us, v.before.pieces(v.us, Pawn)) & ~v.before.occupied();
    const Bitboard minors = v.before.pieces(v.them, Knight) | v.before.pieces(v.them, Bishop);
    for (const Square guest : Squares(minors)) {
        for (const Square key : Squares(safe_squares(v.before, guest) & denied)) {
            const bool is_wished = v.is_wished(Move(guest, key));
            if (relative_rank(v.them, key) >= (is_wished ? 3 : 4) &&
                exchange_at_least(with_turn(v.before, v.them), Move(guest, key), 0)) {
                steps.push_back(v.step(PlanKind::Prevent, 52, v.on(guest), key));
            }
        }
    }
    for (const Square key : Squares(denied & step_forward(v.them, v.before.pieces(v.them, Pawn)))) {
        if (const Bitboard victims = pawn_attacks(v.them, key) & officers_of(v.before, v.us);
            victims != 0 && relative_rank(v.them, key) >= 4) {
            steps.push_back(v.step(PlanKind::HoldBackPawn, 65, v.on(offset(key, forward(v.us))),
                                   key, v.on(first_square(victims))));
        }
    }
    const Square king = v.before.king_square(v.us);
    const Bitboard exits = king_attacks(king) & ~back_rank(v.us);
    if (contains(back_rank(v.us), king) && is_on_wing(king) && contains(exits, v.piece.square) &&
        (exits & ~v.before.pieces(v.us, Pawn)) == 0 &&
        (v.before.pieces(v.them) & v.before.straight_sliders()) != 0 &&
        count(v.before.pieces(Pawn)) < 14 && count(v.before.pieces(v.us) & back_rank(v.us)) < 4) {
        steps.push_back(v.step(PlanKind::MakeAir, 47));
    }
}

}  // namespace

void read_pawn_play(const Venture& v, Manoeuvres& steps) {
    read_preparation(v, steps);
    if (v.piece.type != Pawn) {
        return;
    }
    if (const Bitboard targets = challenged_by(v.before, v.move); targets != 0) {
        read_break(v, most_central(targets), steps);
    } else {
        read_advance(v, steps);
    }
    read_restraint(v, steps);
}

}  // namespace ferz
