#include <algorithm>

#include "analysis/stroke.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// The line need not show the gain, since a trapped piece may sell itself in many ways.
Aim trap(const Stroke& s) {
    const Move grab = new_threat(s.before, s.move);
    const Square prey = grab.to();
    const bool is_trapped =
        grab && grab.from() == s.piece.square &&
        contains(officers_of(s.after, s.them) & ~s.after.pinned(), prey) &&
        !has_safe_move(s.after, prey) && best_capture_gain(s.after, s.piece.square) == 0 &&
        (s.line.follow(prey, 1, s.line.size()) == NoSquare || s.line.gain() >= piece_loss);
    return s.if_so(is_trapped, Motif::TrappedPiece, piece_at(s.after, prey));
}

// Nor need it show the gain of a skewer, which a counter-attack may put off.
Aim standing_skewer(const Stroke& s) {
    for (const Square square : Squares(s.fresh_victims())) {
        const BoardPiece front = piece_at(s.after, square);
        const BoardPiece behind = piece_behind(s.after, s.piece.square, square);
        if (s.stays && behind && worth(front.type) > worth(behind.type) &&
            worth(behind.type) > worth(s.piece.type)) {
            return s.if_so(true, Motif::Skewer, behind, front);
        }
    }
    return std::nullopt;
}

// Besides the piece that is threatened, another that could be taken or is attacked as often as it
// is guarded.
BoardPiece second_target(const Stroke& s, Square first) {
    for (const Square square : Squares(s.fresh_victims() & ~bit(first))) {
        const Bitboard guards = s.after.attackers(s.them, square);
        const bool is_strained = piece_at(s.after, square).type == Pawn &&
                                 (guards & s.after.pieces(Pawn)) == 0 &&
                                 count(s.after.attackers(s.us, square)) > count(guards);
        if (is_strained || endangers(s.after, s.piece.square, square)) {
            return piece_at(s.after, square);
        }
    }
    return {};
}

Aim threat_to_capture(const Stroke& s, const Threat& threat) {
    const Move blow = threat.line.move(0);
    const BoardPiece victim = threat.tactic.target;
    if (blow.from() == s.piece.square) {
        if (const BoardPiece other = second_target(s, victim.square)) {
            return s.if_so(true, Motif::TwoTargets, victim, other);
        }
        if (victim.type != Pawn) {
            return s.if_so(true, Motif::Chase, victim, {}, 2);
        }
    } else if (victim.type != Pawn && contains(between(blow.from(), blow.to()), s.move.from())) {
        return Tactic{Motif::DiscoveredAttack,        0,      1,
                      piece_at(s.after, blow.from()), victim, s.piece};
    }
    return s.concerning(Motif::ThreatensCapture, blow, victim);
}

Aim threat_made(const Stroke& s) {
    const std::optional<Threat>& threat = s.threats.after.threat;
    // A piece that is taken back at once threatens nothing, but may have opened a line.
    if (!threat || (!s.stays && s.line.captures(0) &&
                    !contains(between(threat->line.move(0).from(), threat->line.move(0).to()),
                              s.move.from()))) {
        return std::nullopt;
    }
    const Tactic& tactic = threat->tactic;
    const Move blow = threat->line.move(0);
    if (is_mating(tactic.motif)) {
        return tactic.length > 1
                   ? s.concerning(Motif::ThreatensMate, blow)
                   : Tactic{Motif::MateThreat, 0, 1, tactic.actor, s.their_king, {}, blow};
    }
    if (is_plain_capture(tactic.motif)) {
        return threat_to_capture(s, *threat);
    }
    // Such a blow is known by the man that it wins, and a name would only be jargon.
    const bool is_subtle = tactic.ply == 0 && (theme_of(tactic.motif) == Theme::RemovedDefender ||
                                               tactic.motif == Motif::PinnedTarget ||
                                               tactic.motif == Motif::TrappedPiece);
    const bool is_there = tactic.target && piece_at(s.after, tactic.target.square) == tactic.target;
    return Tactic{Motif::ThreatensBlow,
                  0,
                  1,
                  s.piece,
                  is_subtle && is_there ? tactic.target : BoardPiece{},
                  {},
                  blow,
                  tactic.ply == 0 ? tactic.motif : Motif::Material};
}

// A free move would win nothing at once, and yet be worth a great deal to the attack.
Aim threat_to_attack(const Stroke& s) {
    constexpr Score least_gain = 150;
    const FreeMove& next = s.threats.after;
    if (next.threat || next.gain < least_gain || !s.stays || !s.has_queen()) {
        return std::nullopt;
    }
    const Position again = s.after.after(Move::null());
    const Position struck = again.after(next.wish);
    const Bitboard attackers = besiegers(struck, s.us);
    if (!contains(attackers, next.wish.destination()) || !several(attackers) ||
        contains(besiegers(again, s.us), next.wish.from())) {
        return std::nullopt;
    }
    return Tactic{Motif::ThreatensBlow, 0, 1, s.piece, {}, {}, next.wish, Motif::KingPressure};
}

// A check leaves no time for a pass, but may attack something else as well.
Aim check_and_attack(const Stroke& s) {
    const BoardPiece other = second_target(s, s.their_king.square);
    return s.if_so(contains(s.after.checkers(), s.piece.square) && other && s.stays &&
                       !s.line.captures(1) && s.line.captures_on(2, other.square),
                   Motif::TwoTargets, other, s.their_king);
}

Aim threat_met(const Stroke& s) {
    const std::optional<Threat>& threat = s.threats.before.threat;
    if (!threat || s.after.in_check()) {
        return std::nullopt;
    }
    const Move blow = threat->line.move(0);
    const bool is_capture = is_plain_capture(threat->tactic.motif);
    if (is_capture && blow.to() == s.move.from()) {
        return s.if_so(s.stays && best_capture_gain(s.after, s.piece.square) == 0, Motif::Rescue,
                       piece_at(s.before, blow.from()));
    }
    // The blow may work in another way now, and then comes all the same.
    if (still_works(*threat, s.after) || s.line.move(1) == blow) {
        return std::nullopt;
    }
    if (is_mating(threat->tactic.motif)) {
        return s.concerning(Motif::StopsMate, blow);
    }
    if (s.move.to() == blow.from()) {
        return s.if_so(true, Motif::TakesAttacker, piece_at(s.before, blow.from()));
    }
    const BoardPiece saved = is_capture ? piece_at(s.after, blow.to()) : BoardPiece{};
    if (saved && contains(between(blow.from(), blow.to()), s.piece.square)) {
        return s.if_so(true, Motif::Shield, piece_at(s.after, blow.from()), saved);
    }
    if (saved && contains(s.after.attackers(s.us, blow.to()), s.piece.square)) {
        return s.if_so(true, Motif::Guard, {}, saved);
    }
    return s.concerning(Motif::Parries, blow);
}

Aim unpin(const Stroke& s) {
    for (const Square square : Squares(s.before.pieces(s.us) & s.after.pieces(s.us))) {
        const std::optional<Pin> pin = pin_on(s.before, square);
        const BoardPiece freed = piece_at(s.after, square);
        if (pin && !pin_on(s.after, square) && !s.line.captures(0) &&
            (freed.type != Pawn ||
             (pin->shielded.type == King && s.piece.type == King && !s.move.is_castling()))) {
            return s.if_so(true, Motif::Unpins, {}, freed);
        }
    }
    return std::nullopt;
}

Aim lasting_pin(const Stroke& s) {
    const Bitboard prey =
        officers_of(s.after, s.them) | (s.piece.type == Pawn ? s.after.pieces(Pawn) : 0);
    const Bitboard fresh =
        victims_of(s.after, s.piece.square) & prey & ~victims_of(s.before, s.move.from());
    for (const Square square : Squares(fresh)) {
        const std::optional<Pin> pin = pin_on(s.after, square);
        const BoardPiece pinned = piece_at(s.after, square);
        // The pinned piece may take, but only at the price of what it shields.
        const bool stays = s.stays || (s.line.move(1).from() == square && !s.line.captures(0));
        if (pin && pinned.type == Queen && pin->pinner == s.piece && s.piece.type != Queen &&
            exchange_at_least(s.before, s.move, 0) &&
            !can_block_safely(s.after, s.piece.square, square)) {
            return Tactic{Motif::PinnedTarget, 0, 1, pin->pinner, pinned, pin->shielded};
        }
        if (pin && stays && !s.after.in_check() && pinned.type != pin->pinner.type &&
            pinned.type != Queen) {
            return Tactic{Motif::Bind, 0, 1, pin->pinner, pinned, pin->shielded};
        }
    }
    return std::nullopt;
}

// A target that no pawn guards, and that is now attacked twice, or is a weak or a centre pawn.
Aim pressure_on_target(const Stroke& s) {
    const Bitboard soft = weak_pawns(s.after, s.them) | (centre_squares & s.after.pieces(Pawn));
    const Bitboard held = attacks_of_pawns(s.them, s.after.pieces(s.them, Pawn));
    for (const Square square : Squares(s.fresh_victims() & ~held & ~s.after.pieces(King))) {
        const BoardPiece target = piece_at(s.after, square);
        if (s.stays && s.is_quiet && s.piece.type != Pawn && target.type != s.piece.type &&
            (contains(soft, square) || several(s.after.attackers(s.us, square)))) {
            return s.if_so(true, Motif::Pressure, target);
        }
    }
    return std::nullopt;
}

Aim support(const Stroke& s) {
    const Bitboard covered =
        attacks(s.after.piece_on(s.piece.square), s.piece.square, s.after.occupied()) &
        ~attacks(s.before.piece_on(s.move.from()), s.move.from(), s.before.occupied());
    for (const Square square :
         Squares(covered & s.after.pieces(s.us) & s.before.pieces(s.us) & ~s.after.pieces(King))) {
        const Bitboard attackers = s.after.attackers(s.them, square);
        const bool is_contested =
            attackers != 0 && count(attackers) >= count(s.before.attackers(s.us, square));
        const bool is_anchored = s.piece.type == Pawn && contains(centre_squares, square);
        if (s.is_quiet && s.stays && !s.before.in_check() && (is_contested || is_anchored) &&
            best_capture_gain(s.after, square) == 0) {
            return s.if_so(true, Motif::Supports, {}, piece_at(s.after, square));
        }
    }
    return std::nullopt;
}

bool is_playable(const Position& position, Move move) {
    return move && is_legal(position, move) && exchange_at_least(position, move, 0);
}

// The opponent's best free move, or else a piece's way into the mover's half.
Aim prevention(const Stroke& s) {
    const std::optional<Position> passed = after_pass(s.before);
    if (!passed || !s.is_quiet || !s.stays) {
        return std::nullopt;
    }
    const auto is_stopped = [&](Move move) {
        // A pawn can be offered for play, so an attack on its square does not stop it.
        const bool is_gambit =
            piece_at(*passed, move.from()).type == Pawn && is_legal(s.after, move);
        return is_playable(*passed, move) && !is_playable(s.after, move) && !is_gambit &&
               !passed->is_capture(move);
    };
    const std::optional<Threat>& threat = s.threats.before.threat;
    if (is_stopped(s.threats.before.wish) &&
        !(threat && threat->line.move(0) == s.threats.before.wish)) {
        return s.concerning(Motif::Prevents, s.threats.before.wish);
    }
    const Bitboard minors = s.after.pieces(Knight) | s.after.pieces(Bishop);
    for (const Move move : quiet_moves(*passed)) {
        if (s.piece.type == Pawn && is_on_wing(s.piece.square) &&
            relative_rank(s.us, s.piece.square) == 2 && contains(minors, move.from()) &&
            contains(pawn_attacks(s.us, s.piece.square), move.to()) && is_stopped(move)) {
            return s.concerning(Motif::Prevents, move);
        }
    }
    return std::nullopt;
}

// One of the mover's next moves could not be played before this one.
Aim preparation(const Stroke& s) {
    const std::optional<Position> again = after_pass(s.after);
    if (!again || !s.is_quiet || !s.stays || s.before.in_check()) {
        return std::nullopt;
    }
    for (const Move next : {s.line.move(2), s.threats.after.wish, s.line.move(4)}) {
        if (next.from() == s.piece.square || !is_playable(*again, next) ||
            is_playable(s.before, next) || again->is_capture(next)) {
            continue;
        }
        const PieceType type = piece_at(*again, next.from()).type;
        const bool is_step_forward =
            relative_rank(s.us, next.to()) > relative_rank(s.us, next.from()) && type != King;
        if (next.is_castling() || is_step_forward) {
            return s.concerning(Motif::Prepares, next);
        }
    }
    return std::nullopt;
}

// The pawn goes on, and then attacks something.
Aim pawn_lever(const Stroke& s) {
    const std::optional<Position> again = after_pass(s.after);
    if (!again || s.piece.type != Pawn || !s.is_quiet || !s.stays) {
        return std::nullopt;
    }
    for (const Move next : {s.line.move(2), s.threats.after.wish}) {
        if (next.from() == s.piece.square && is_playable(*again, next) &&
            !again->is_capture(next) && !is_legal(s.before, Move(s.move.from(), next.to())) &&
            victims_of(again->after(next), next.to()) != 0) {
            return s.concerning(Motif::Prepares, next);
        }
    }
    return std::nullopt;
}

}  // namespace

void add_threat_aims(const Stroke& stroke, std::vector<Tactic>& aims) {
    stroke.add(aims, {trap, standing_skewer, threat_made, threat_to_attack, check_and_attack,
                      threat_met, unpin, lasting_pin, pressure_on_target, support, prevention,
                      preparation, pawn_lever});
}

}  // namespace ferz
