#include <algorithm>
#include <functional>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

void read_pins(const Venture& v, Manoeuvres& steps) {
    for (const Square victim : Squares(v.newly_reached() & officers_of(v.before, v.them))) {
        const std::optional<Pin> pin = pin_on(v.after, victim);
        if (!pin || v.on(victim).type == pin->pinner.type) {
            continue;
        }
        if (pin->pinner.square == v.to && worth(pin->shielded.type) >= worth(Queen)) {
            steps.push_back(v.step(PlanKind::Pin, pin->shielded.type == King ? 70 : 61,
                                   v.on(victim), NoSquare, pin->shielded));
        } else if (pin->pinner.square != v.to && pin_on(v.before, victim)) {
            steps.push_back(
                v.step(PlanKind::PressPinned, 82, v.on(victim), NoSquare, pin->shielded));
        }
    }
}

void read_pawn_targets(const Venture& v, Manoeuvres& steps) {
    const Bitboard their_pawns = v.before.pieces(v.them, Pawn);
    const Bitboard open_to_attack = their_pawns & ~attacks_of_pawns(v.them, their_pawns);
    for (const Square pawn : Squares(v.newly_reached() & open_to_attack)) {
        const int attackers = count(v.after.attackers(v.us, pawn));
        if (contains(weak_pawns(v.before, v.them), pawn)) {
            steps.push_back(v.step(PlanKind::PressWeakPawn, 54 + 8 * attackers, v.on(pawn)));
        } else if (attackers > 1 && attackers >= count(v.after.attackers(v.them, pawn)) &&
                   (v.after.attackers(v.us, pawn) & v.after.pieces(Pawn)) == 0) {
            steps.push_back(v.step(PlanKind::PressPawn, 65, v.on(pawn)));
        }
    }
}

// A pawn that the lines go on to win, where the move attacks it or one of its defenders.
void read_pawn_hunt(const Venture& v, Manoeuvres& steps) {
    for (const Square pawn : Squares(v.before.pieces(v.them, Pawn))) {
        const Bitboard guards = v.before.attackers(v.them, pawn) & officers_of(v.before, v.them);
        const bool helps =
            count(v.after.attackers(v.us, pawn)) > count(v.before.attackers(v.us, pawn)) ||
            (v.newly_reached() & guards) != 0;
        const bool is_taken = std::ranges::count(v.later, pawn, &Move::to) > 0;
        const bool is_behind = material_lead(v.before, v.us) == -worth(Pawn);
        const bool is_agreed =
            is_taken && v.forecast != nullptr && v.forecast->times_won(v.us, pawn) > 1;
        // A pawn that strikes at another is a break, whoever takes in the end.
        const bool is_break = v.piece.type == Pawn && contains(v.newly_reached(), pawn) &&
                              best_capture_gain(with_turn(v.after, v.us), pawn) == 0;
        if (helps && !is_break && (is_agreed || (v.piece.type != Pawn && v.wins_pawn(pawn)))) {
            steps.push_back(v.step(is_behind ? PlanKind::RegainPawn : PlanKind::WinPawn,
                                   is_agreed && v.piece.type != Pawn ? 84 : 72, v.on(pawn)));
        }
    }
}

// The men that the move puts in danger of being won, the dearest first.
void read_attacks(const Venture& v, Manoeuvres& steps) {
    const Position again = with_turn(v.after, v.us);
    std::vector<BoardPiece> prey;
    for (const Square square : Squares(v.newly_reached() & v.before.pieces(v.them))) {
        if (best_capture_gain(again, square) > best_capture_gain(v.before, square)) {
            prey.push_back(v.on(square));
        }
    }
    std::ranges::stable_sort(prey, std::greater{}, &BoardPiece::type);
    if (prey.size() > 1 && prey[0].type != Pawn) {
        steps.push_back(v.step(PlanKind::DoubleAttack, 84, prey[0], NoSquare, prey[1]));
    } else if (!prey.empty() && worth(prey[0].type) > worth(v.piece.type)) {
        steps.push_back(v.step(PlanKind::GainTime, 60, prey[0]));
    } else if (!prey.empty() && prey[0].type != v.piece.type &&
               !is_guarded(v.after, prey[0].square, v.to)) {
        steps.push_back(v.step(PlanKind::AttackLoose, prey[0].type == Pawn ? 42 : 56, prey[0]));
    }
}

// A man that the move puts in danger by one more attacker, or by getting out of the way of one.
void read_threat(const Venture& v, Manoeuvres& steps) {
    const Position again = with_turn(v.after, v.us);
    for (const Square square : Squares(v.before.pieces(v.them) & ~v.before.pieces(King))) {
        const BoardPiece man = v.on(square);
        const bool is_joint = (v.after.attackers(v.us, square) & ~bit(v.to)) != 0 &&
                              (!contains(v.newly_reached(), square) ||
                               (v.piece.type != Pawn && worth(man.type) <= worth(v.piece.type)));
        if (is_joint && best_capture_gain(v.before, square) == 0 &&
            best_capture_gain(again, square) >= std::min(worth(man.type), 2 * worth(Pawn))) {
            steps.push_back(v.step(PlanKind::Threaten, man.type == Pawn ? 58 : 76, man));
        }
    }
}

// The other side would like to attack the piece with a cheaper one.
void read_sidestep(const Venture& v, Manoeuvres& steps) {
    for (const Move wish : quiet_moves(with_turn(v.before, v.them))) {
        const Piece chaser = v.before.piece_on(wish.from());
        if (!v.is_wished(wish) || worth(type_of(chaser)) >= worth(v.piece.type)) {
            continue;
        }
        const Bitboard hit = attacks(chaser, wish.to(), v.before.occupied() & ~bit(wish.from()));
        if (contains(hit, v.piece.square) && !contains(hit, v.to)) {
            steps.push_back(v.step(PlanKind::Sidestep, 44, v.on(wish.from()), wish.to()));
        }
    }
}

void read_king_cover(const Venture& v, Manoeuvres& steps) {
    const Square king = v.before.king_square(v.us);
    if (v.piece.type == King) {
        const bool is_safer = distance_to_centre(v.to) > distance_to_centre(king) ||
                              shelter_gaps(v.after, v.us) < shelter_gaps(v.before, v.us);
        if (is_safer && !is_ending_phase(v.before) && !v.move.is_castling()) {
            steps.push_back(v.step(PlanKind::ShelterKing, is_on_wing(king) ? 36 : 56));
        }
        steps.push_back(v.step(PlanKind::Regroup, 0));
    } else if (v.piece.type != Pawn && several(besiegers(v.before, v.them)) &&
               v.before.pieces(v.them, Queen) != 0 && square_distance(v.to, king) <= 2 &&
               square_distance(v.piece.square, king) > 2) {
        steps.push_back(v.step(PlanKind::DefendKing, 56));
    }
}

}  // namespace

void read_pressure(const Venture& v, Manoeuvres& steps) {
    if (v.after.in_check()) {
        const bool draws_king =
            may_castle(v.after, v.them) && v.reply.from() == v.after.king_square(v.them) &&
            std::ranges::none_of(legal_moves(v.after), [&](Move answer) {
                return answer.from() != v.reply.from() && exchange_at_least(v.after, answer, 0);
            });
        steps.push_back(draws_king ? v.step(PlanKind::CheckToDrawKing, 82)
                                   : v.step(PlanKind::Check, 42));
        return;
    }
    if (const Move mate = mating_move(with_turn(v.after, v.us)); mate && !mating_move(v.before)) {
        steps.push_back(v.step(PlanKind::ThreatenMate, 85, {}, mate.destination()));
    }
    if (v.move.is_castling()) {
        return;
    }
    read_pins(v, steps);
    read_pawn_hunt(v, steps);
    read_threat(v, steps);
    if (v.piece.type == Pawn) {
        return;
    }
    read_pawn_targets(v, steps);
    read_attacks(v, steps);
}

void read_defence(const Venture& v, Manoeuvres& steps) {
    read_king_cover(v, steps);
    if (v.move.is_castling()) {
        return;
    }
    const Bitboard others = v.before.pieces(v.us) & ~v.before.pieces(King) & ~bit(v.piece.square);
    for (const Square ward : Squares(others)) {
        const std::optional<Pin> pin = pin_on(v.before, ward);
        if (pin && v.on(ward).type != Pawn && !pin_on(v.after, ward)) {
            steps.push_back(v.step(PlanKind::Unpin, 69, v.on(ward), NoSquare, pin->pinner));
        }
        const int attackers = count(v.before.attackers(v.them, ward));
        const int guards = count(v.before.attackers(v.us, ward));
        const bool is_loose =
            !v.before.in_check() && best_capture_gain(with_turn(v.before, v.them), ward) > 0;
        const bool is_exposed =
            v.on(ward).type == Pawn && is_open_for(v.before, v.them, file_of(ward));
        const bool is_pressed = attackers > (is_exposed ? 0 : 1) && attackers >= guards &&
                                (v.before.attackers(v.us, ward) & v.before.pieces(Pawn)) == 0;
        if ((is_loose || is_pressed) && contains(v.newly_reached(), ward)) {
            steps.push_back(v.step(PlanKind::Reinforce, is_loose ? 65 : 60, v.on(ward)));
        }
        if (v.on(ward).type == Bishop && v.piece.type != Pawn && reach_of(v.before, ward) < 4 &&
            reach_of(v.after, ward) >= reach_of(v.before, ward) + 3) {
            steps.push_back(v.step(PlanKind::Unblock, 44, v.on(ward)));
        }
    }
    if (v.piece.type == Pawn || v.piece.type == King) {
        return;
    }
    if (!v.before.in_check()) {
        read_sidestep(v, steps);
    }
    const Bitboard takers =
        v.before.attackers(v.them, v.piece.square) & officers_of(v.before, v.them);
    if (takers != 0 && v.after.attackers(v.them, v.to) == 0) {
        steps.push_back(v.step(PlanKind::StepAway, 55, v.on(first_square(takers))));
    }
}

}  // namespace ferz
