#include "analysis/combinations.hpp"

#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using Combination = std::optional<Tactic>;

// A move of the attacker, the answer, and the attacker's next move.
struct ThreeMoves {
    const Line& line;
    int ply;
    Color us = line.attacker();
    Move first = line.move(ply);
    Move answer = line.move(ply + 1);
    Move next = line.move(ply + 2);
    const Position& before = line.before(ply);
    const Position& after = line.after(ply);
    const Position& answered = line.before(ply + 2);
    BoardPiece mover = piece_at(after, first.destination());
    bool is_taken = line.captures_on(ply + 1, mover.square);
    bool next_mates = ply + 3 == line.size() && line.attacker_mates();
    /// The next move mates, or wins something by taking or by promoting.
    bool next_collects =
        next_mates || (is_noisy(answered, next) && exchange_value(answered, next) > 0);

    Combination if_so(bool holds, Motif motif, BoardPiece target, BoardPiece other = {},
                      int plies = 3) const {
        return holds ? Combination(Tactic{motif, ply, ply + plies, mover, target, other})
                     : std::nullopt;
    }
};

Combination decoy(const ThreeMoves& t) {
    if (!t.is_taken || t.line.captures_on(t.ply + 2, t.mover.square)) {
        return std::nullopt;
    }
    const BoardPiece lured = piece_at(t.after, t.answer.from());
    const Position& struck = t.line.after(t.ply + 2);
    const bool is_hit = contains(victims_of(struck, t.next.destination()), t.mover.square);
    if (lured.type == King) {
        return t.if_so(struck.in_check(), Motif::Decoy, lured);
    }
    return t.if_so(
        worth(lured.type) >= worth(Rook) && is_hit && t.line.captures_on(t.ply + 4, t.mover.square),
        Motif::Decoy, lured, {}, 5);
}

// The answer is forced on a piece that guarded the square of the next blow.
Combination drawn_guard(const ThreeMoves& t) {
    const Square prize = t.next.to();
    const Square post = t.answer.from();
    const bool holds_pawn = t.next.promotion() != NoPieceType && file_of(post) == file_of(prize) &&
                            contains(t.before.attackers(~t.us, t.next.from()), post);
    const bool guarded = holds_pawn || contains(t.before.attackers(~t.us, prize), post);
    if (!t.next_collects || !guarded || !(t.is_taken || t.after.in_check()) ||
        prize == t.answer.to() || prize == t.mover.square ||
        contains(t.answered.attackers(~t.us, prize), t.answer.to()) ||
        (!t.next_mates && t.line.captures(t.ply + 2) &&
         worth(piece_at(t.answered, t.next.from()).type) < worth(t.answered.captured_by(t.next)))) {
        return std::nullopt;
    }
    const BoardPiece guard = piece_at(t.after, post);
    // A guard that must take back after an even capture had two pieces to look after.
    const bool had_two_jobs = t.is_taken && t.line.captures(t.ply) &&
                              worth(t.before.captured_by(t.first)) >= worth(t.mover.type);
    const BoardPiece target = contains(t.after.pieces(~t.us), prize) && !t.next_mates
                                  ? piece_at(t.after, prize)
                                  : BoardPiece{NoPieceType, prize};
    return t.if_so(true, had_two_jobs ? Motif::Overload : Motif::Deflection, target, guard);
}

// The capture that the first move threatens and the answer stops.
Move parried_threat(const ThreeMoves& t) {
    const std::optional<Position> again = after_pass(t.after);
    if (!again) {
        return {};
    }
    for (const Move blow : noisy_moves(*again)) {
        if (blow.from() == t.mover.square && exchange_at_least(*again, blow, 1) &&
            blow.to() != t.answer.from() && best_capture_gain(t.answered, blow.to()) == 0) {
            return blow;
        }
    }
    return {};
}

// A guard is called away to meet a threat.
Combination busy_guard(const ThreeMoves& t) {
    const Square prize = t.next.to();
    const Square post = t.answer.from();
    if (t.is_taken || !t.line.captures(t.ply + 2) || !t.next_collects ||
        !contains(t.before.pieces(~t.us), prize) || prize == t.answer.to() ||
        !contains(t.before.attackers(~t.us, prize), post) ||
        is_guarded(t.answered, prize, t.next.from()) || t.line.captures(t.ply + 1)) {
        return std::nullopt;
    }
    const Move threat = parried_threat(t);
    Combination found = t.if_so(threat && threat.to() != prize, Motif::Overload,
                                piece_at(t.after, prize), piece_at(t.after, post));
    if (found) {
        found->about = threat;
    }
    return found;
}

// The piece that takes back was shielding another, which falls.
Combination shielding_guard(const ThreeMoves& t) {
    const BoardPiece shielded = piece_at(t.after, t.next.to());
    const BoardPiece pinner = piece_at(t.after, t.next.from());
    if (!t.is_taken || !t.line.captures(t.ply) || !t.line.captures(t.ply + 2) || !t.next_collects ||
        shielded.square == t.mover.square || shielded.type == Pawn ||
        !contains(between(pinner.square, shielded.square), t.answer.from())) {
        return std::nullopt;
    }
    return Tactic{
        Motif::PinnedGuard, t.ply, t.ply + 3, pinner, piece_at(t.after, t.answer.from()), shielded};
}

// A check brings one more attacker to a piece, and leaves no time for one more guard.
Combination check_with_attack(const ThreeMoves& t) {
    const BoardPiece prize = piece_at(t.after, t.next.to());
    const Bitboard fresh =
        victims_of(t.after, t.mover.square) & ~victims_of(t.before, t.first.from());
    return t.if_so(contains(t.after.checkers(), t.mover.square) && !t.is_taken && t.next_collects &&
                       contains(fresh, prize.square) && prize.type != King &&
                       !endangers(t.after, t.mover.square, prize.square) &&
                       best_capture_gain(t.before, prize.square) == 0,
                   Motif::DoubleAttack, prize, piece_at(t.after, t.after.king_square(~t.us)));
}

// A piece that has just captured could be taken at once, and is taken after something forcing.
Combination in_between_move(const ThreeMoves& t) {
    const Square waiting = t.next.to();
    const bool has_just_taken =
        t.ply == 0 ? t.line.answered_capture() == waiting : t.line.captures_on(t.ply - 1, waiting);
    return t.if_so(has_just_taken && (t.after.in_check() || t.line.captures(t.ply)) &&
                       t.mover.square != waiting && t.answer.to() != waiting &&
                       t.line.captures(t.ply + 2) && is_legal(t.before, t.next),
                   Motif::InBetweenMove, piece_at(t.after, waiting));
}

// The move, or the block that it forces, cuts the line of a guard.
Combination interference(const ThreeMoves& t) {
    const Square prize = t.next.to();
    if (!t.line.captures(t.ply + 2) || !t.next_collects ||
        !contains(t.before.pieces(~t.us), prize) || t.answer.to() == prize) {
        return std::nullopt;
    }
    for (const Square guard : Squares(t.before.attackers(~t.us, prize))) {
        const Bitboard way = between(guard, prize);
        const bool is_cut =
            contains(way, t.mover.square) || (t.after.in_check() && contains(way, t.answer.to()));
        if (is_cut && guard != t.answer.from() && !is_guarded(t.answered, prize, t.next.from())) {
            return t.if_so(true, Motif::Interference, piece_at(t.after, prize),
                           piece_at(t.after, guard));
        }
    }
    return std::nullopt;
}

Combination x_ray(const ThreeMoves& t) {
    const BoardPiece screen = piece_at(t.after, t.answer.from());
    return t.if_so(t.is_taken && t.line.captures_on(t.ply + 2, t.mover.square) &&
                       screen.type != King &&
                       contains(between(t.next.from(), t.mover.square), screen.square),
                   Motif::XRay, screen, piece_at(t.after, t.next.from()));
}

// The move leaves, with a threat or a check, the square or the line that another piece then uses.
Combination clearance(const ThreeMoves& t) {
    const bool uses_it = t.next.to() == t.first.from() ||
                         contains(between(t.next.from(), t.next.to()), t.first.from());
    const bool strikes =
        t.next_mates || t.line.after(t.ply + 2).in_check() ||
        (t.line.captures(t.ply + 4) && t.line.move(t.ply + 4).from() == t.next.to());
    return t.if_so(uses_it && strikes && t.next.from() != t.mover.square &&
                       !t.line.captures(t.ply + 2) && !t.first.is_castling() &&
                       !t.next.is_castling() && !t.answered.in_check(),
                   Motif::Clearance, {}, piece_at(t.after, t.next.from()), t.next_mates ? 3 : 5);
}

Combination taken_guard(const ThreeMoves& t) {
    const Square prize = t.next.to();
    const BoardPiece guard = piece_at(t.before, t.first.to());
    const bool took_it = t.line.captures(t.ply) && t.next_collects && prize != t.answer.to() &&
                         t.next.from() != t.mover.square &&
                         contains(t.before.attackers(~t.us, prize), guard.square);
    if (!took_it || !(t.next_mates || (contains(t.after.pieces(~t.us), prize) &&
                                       !is_guarded(t.answered, prize, t.next.from())))) {
        return std::nullopt;
    }
    return t.if_so(true, Motif::RemovedDefender,
                   t.next_mates ? BoardPiece{NoPieceType, prize} : piece_at(t.after, prize), guard);
}

}  // namespace

std::vector<Tactic> combinations_in(const Line& line) {
    constexpr int last_ply = 4;
    std::vector<Tactic> found;
    for (int ply = 0; ply <= last_ply && ply + 2 < line.size(); ply += 2) {
        const ThreeMoves moves{line, ply};
        for (const auto find : {decoy, drawn_guard, busy_guard, shielding_guard, check_with_attack,
                                taken_guard, in_between_move, interference, x_ray, clearance}) {
            if (const Combination one = find(moves); one && one->length <= line.size()) {
                found.push_back(*one);
            }
        }
    }
    return found;
}

}  // namespace ferz
