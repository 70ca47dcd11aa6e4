#include "analysis/patterns.hpp"

#include "analysis/features.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using Found = std::optional<Tactic>;

// One move of the attacker within its line.
struct Blow {
    const Line& line;
    int ply;
    Move move = line.move(ply);
    const Position& before = line.before(ply);
    const Position& after = line.after(ply);
    BoardPiece mover = piece_at(after, move.destination());
    Move reply = line.move(ply + 1);
    Move follow_up = line.move(ply + 2);

    Bitboard defenders() const { return after.pieces(~line.attacker()); }

    // The ply, within the attacker's next two moves, that takes the piece now on `square`.
    std::optional<int> ply_that_takes(Square square) const {
        for (const int later : {ply + 2, ply + 4}) {
            if (line.captures_on(later, line.follow(square, ply + 1, later))) {
                return later;
            }
        }
        return std::nullopt;
    }

    bool profits_at(int later) const {
        return exchange_value(line.before(later), line.move(later)) > 0;
    }

    // The same, if the piece now on `taker` does it at a profit and neither has moved.
    std::optional<int> ply_that_plays(Square taker, Square square) const {
        const std::optional<int> later = ply_that_takes(square);
        const bool is_that_move =
            later && line.move(*later).from() == taker && line.move(*later).to() == square &&
            line.follow(taker, ply + 1, *later) == taker && profits_at(*later);
        return is_that_move ? later : std::nullopt;
    }
};

BoardPiece most_valuable(const Position& position, Bitboard squares) {
    BoardPiece best;
    for (const Square square : Squares(squares)) {
        if (worth(piece_at(position, square).type) > worth(best.type)) {
            best = piece_at(position, square);
        }
    }
    return best;
}

Bitboard endangered_by(const Position& position, Square square) {
    Bitboard endangered = 0;
    for (const Square victim : Squares(victims_of(position, square))) {
        endangered |= endangers(position, square, victim) ? bit(victim) : 0;
    }
    return endangered;
}

Found plain_capture(const Blow& blow) {
    const BoardPiece victim = piece_at(blow.before, blow.move.to());
    if (blow.ply != 0 || !blow.line.captures(0) || !victim) {
        return std::nullopt;
    }
    const BoardPiece taker{piece_at(blow.before, blow.move.from()).type, victim.square};
    const int won = blow.line.gain_before(0) + exchange_value(blow.before, blow.move);
    // After an even trade, whatever the line wins is won elsewhere.
    if (won <= 0) {
        return std::nullopt;
    }
    const int length = blow.line.recaptures(1) ? (blow.line.recaptures(2) ? 3 : 2) : 1;
    const bool is_free = !is_guarded(blow.before, victim.square, blow.move.from());
    if (is_free && !blow.line.recaptures(0)) {
        // Where both sides take pieces in turn, neither was simply left hanging.
        const int kept = std::min(blow.line.gain_before(3), blow.line.gain_after(0));
        if (blow.line.gain_before(1) - kept > worth(Pawn)) {
            return std::nullopt;
        }
        const Motif motif = victim.type == Pawn ? Motif::HangingPawn : Motif::HangingPiece;
        return Tactic{motif, 0, 1, taker, victim};
    }
    const bool is_cheaper = worth(taker.type) < worth(victim.type) && !blow.line.recaptures(0);
    return Tactic{is_cheaper ? Motif::CheaperAttacker : Motif::Exchange, 0, length, taker, victim};
}

Found fork(const Blow& blow) {
    const Bitboard prongs = endangered_by(blow.after, blow.mover.square) & ~blow.after.pieces(Pawn);
    if (!several(prongs) || blow.mover.type == King) {
        return std::nullopt;
    }
    for (const Square prong : Squares(prongs)) {
        if (const std::optional<int> collected = blow.ply_that_plays(blow.mover.square, prong)) {
            return Tactic{Motif::Fork,
                          blow.ply,
                          *collected + 1,
                          blow.mover,
                          piece_at(blow.after, prong),
                          most_valuable(blow.after, prongs & ~bit(prong))};
        }
    }
    return std::nullopt;
}

Found double_attack(const Blow& blow) {
    const Bitboard fresh =
        endangered_by(blow.after, blow.mover.square) & ~victims_of(blow.before, blow.move.from());
    const Square won = blow.follow_up.to();
    if (!blow.line.captures(blow.ply + 2) || won == blow.reply.destination() ||
        !contains(blow.defenders(), won)) {
        return std::nullopt;
    }
    const Square taker = blow.follow_up.from();
    const Bitboard others = fresh & ~bit(won);
    const Square taker_before = taker == blow.mover.square ? blow.move.from() : taker;
    // What could be taken already owes nothing to this move.
    if (!contains(blow.after.pieces(blow.line.attacker()), taker) ||
        contains(victims_of(blow.before, taker_before), won)) {
        return std::nullopt;
    }
    if (others == 0 || !contains(victims_of(blow.after, taker), won) ||
        !endangers(blow.after, taker, won) || !blow.profits_at(blow.ply + 2)) {
        return std::nullopt;
    }
    return Tactic{Motif::DoubleAttack,
                  blow.ply,
                  blow.ply + 3,
                  blow.mover,
                  piece_at(blow.after, won),
                  most_valuable(blow.after, others)};
}

Found skewer(const Blow& blow) {
    const Square front = blow.reply.from();
    if (!blow.reply || !contains(victims_of(blow.after, blow.mover.square), front)) {
        return std::nullopt;
    }
    const BoardPiece fleeing = piece_at(blow.after, front);
    const BoardPiece behind = piece_behind(blow.after, blow.mover.square, front);
    if (!behind || worth(fleeing.type) <= worth(behind.type) ||
        (behind.type == Pawn && fleeing.type != King) ||
        !endangers(blow.after, blow.mover.square, front) ||
        blow.ply_that_plays(blow.mover.square, behind.square) != blow.ply + 2) {
        return std::nullopt;
    }
    return Tactic{Motif::Skewer, blow.ply, blow.ply + 3, blow.mover, behind, fleeing};
}

Found discovery_against(const Blow& blow, BoardPiece slider, BoardPiece victim) {
    const bool mover_collects =
        blow.line.captures(blow.ply + 2) && blow.follow_up.from() == blow.mover.square;
    if (victim.type == King) {
        const int length = blow.ply + (blow.line.captures(blow.ply + 2) ? 3 : 1);
        return Tactic{Motif::DiscoveredCheck, blow.ply, length, slider, victim, blow.mover};
    }
    if (blow.ply_that_plays(slider.square, victim.square) == blow.ply + 2 ||
        (mover_collects && victim.type != Pawn &&
         endangers(blow.after, slider.square, victim.square))) {
        return Tactic{Motif::DiscoveredAttack, blow.ply, blow.ply + 3, slider, victim, blow.mover};
    }
    return std::nullopt;
}

Found discovery(const Blow& blow) {
    if (blow.move.is_castling()) {
        return std::nullopt;
    }
    const Bitboard behind_mover = blow.before.attackers(blow.line.attacker(), blow.move.from());
    for (const Square slider : Squares(behind_mover)) {
        const Bitboard uncovered =
            victims_of(blow.after, slider) & ~victims_of(blow.before, slider);
        const BoardPiece victim = most_valuable(blow.after, uncovered);
        if (victim) {
            if (Found found = discovery_against(blow, piece_at(blow.after, slider), victim)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

Found pinned_target(const Blow& blow) {
    for (const Square square : Squares(victims_of(blow.after, blow.mover.square))) {
        const std::optional<Pin> pin = pin_on(blow.after, square);
        const std::optional<int> taken = blow.ply_that_takes(square);
        // A pin ends with the piece that makes it.
        if (!pin || !taken ||
            (blow.line.captures_on(blow.ply + 1, pin->pinner.square) &&
             blow.reply.from() != square)) {
            continue;
        }
        const BoardPiece pinned = piece_at(blow.after, square);
        const Square last = blow.line.move(*taken).to();
        const bool falls_in_place = last == square && blow.profits_at(*taken);
        const bool is_sold_cheaply =
            last == pin->pinner.square && worth(pin->pinner.type) < worth(pinned.type);
        const bool takes_more = blow.line.captures(blow.ply) &&
                                !blow.line.recaptures(blow.ply + 1) &&
                                worth(blow.before.captured_by(blow.move)) > worth(pinned.type);
        // Against a check the pin is beside the point: no piece could have fled.
        if ((falls_in_place || is_sold_cheaply) && !blow.after.in_check() && !takes_more &&
            (pinned.type != Pawn || pin->shielded.type == King) &&
            (pin->pinner != blow.mover ||
             !can_block_safely(blow.after, pin->pinner.square, square))) {
            return Tactic{Motif::PinnedTarget, blow.ply, *taken + 1,
                          pin->pinner,         pinned,   pin->shielded};
        }
    }
    return std::nullopt;
}

Found pinned_guard(const Blow& blow) {
    const Square landing = blow.mover.square;
    if (blow.line.captures_on(blow.ply + 1, landing) ||
        (blow.after.checkers() & ~bit(landing)) != 0) {
        return std::nullopt;
    }
    for (const Square guard : Squares(blow.after.attackers(~blow.line.attacker(), landing))) {
        const std::optional<Pin> pin = pin_on(blow.after, guard);
        if (pin && !contains(line_through(guard, pin->pinner.square), landing) &&
            endangers(blow.after, guard, landing) &&
            worth(pin->shielded.type) > worth(blow.mover.type)) {
            const int length = blow.ply + (blow.line.captures(blow.ply) || !blow.reply ? 1 : 3);
            return Tactic{Motif::PinnedGuard,          blow.ply,     length, pin->pinner,
                          piece_at(blow.after, guard), pin->shielded};
        }
    }
    return std::nullopt;
}

Found trapped_piece(const Blow& blow) {
    if (blow.after.in_check()) {
        return std::nullopt;
    }
    const Bitboard hunted = endangered_by(blow.after, blow.mover.square) &
                            ~blow.after.pieces(Pawn) & ~blow.after.pinned();
    for (const Square square : Squares(hunted)) {
        const std::optional<int> taken = blow.ply_that_takes(square);
        if (taken && !has_safe_move(blow.after, square)) {
            return Tactic{Motif::TrappedPiece, blow.ply, *taken + 1, blow.mover,
                          piece_at(blow.after, square)};
        }
    }
    return std::nullopt;
}

Found attack(const Blow& blow) {
    const Bitboard fresh =
        endangered_by(blow.after, blow.mover.square) & ~victims_of(blow.before, blow.move.from());
    if (blow.line.captures_on(blow.ply + 1, blow.mover.square)) {
        return std::nullopt;
    }
    const Bitboard too_slight = blow.ply == 0 ? 0 : blow.after.pieces(Pawn);
    for (const Square square : Squares(fresh & ~too_slight)) {
        const std::optional<int> taken = blow.ply_that_takes(square);
        // One that has moved may have been traded and not lost.
        if (taken && blow.line.move(*taken).to() == square && blow.profits_at(*taken) &&
            blow.line.gain_before(*taken + 2) > blow.line.gain_before(blow.ply + 1)) {
            return Tactic{Motif::Attack, blow.ply, *taken + 1, blow.mover,
                          piece_at(blow.after, square)};
        }
    }
    return std::nullopt;
}

// The follow-up takes for free a piece whose guard this move took or drew away.
Found lost_guard(const Blow& blow) {
    const Square prize = blow.follow_up.to();
    if (!blow.line.captures(blow.ply + 2) || !contains(blow.defenders(), prize) ||
        prize == blow.reply.destination() ||
        is_guarded(blow.line.before(blow.ply + 2), prize, blow.follow_up.from())) {
        return std::nullopt;
    }
    // A guard never stopped a cheaper piece from taking.
    const PieceType taker = piece_at(blow.line.before(blow.ply + 2), blow.follow_up.from()).type;
    if (worth(taker) < worth(piece_at(blow.after, prize).type)) {
        return std::nullopt;
    }
    const Bitboard guards = blow.before.attackers(~blow.line.attacker(), prize);
    const bool took_guard = blow.line.captures(blow.ply) && contains(guards, blow.move.to()) &&
                            blow.follow_up.from() != blow.mover.square;
    const bool drew_guard =
        contains(guards, blow.reply.from()) &&
        (blow.after.in_check() || blow.line.captures_on(blow.ply + 1, blow.mover.square) ||
         contains(endangered_by(blow.after, blow.mover.square), blow.reply.from()));
    if (!took_guard && !drew_guard) {
        return std::nullopt;
    }
    return Tactic{took_guard ? Motif::RemovedDefender : Motif::Deflection,
                  blow.ply,
                  blow.ply + 3,
                  blow.mover,
                  piece_at(blow.after, prize),
                  piece_at(blow.before, took_guard ? blow.move.to() : blow.reply.from())};
}

Found mate_threat(const Blow& blow) {
    if (blow.after.in_check() || blow.line.attacker_mates()) {
        return std::nullopt;
    }
    const Position unanswered = blow.after.after(Move::null());
    const Move mate = mating_move(unanswered);
    // The material must fall after the threat, and not with the move that makes it.
    if (!mate || blow.line.gain_after(blow.ply + 1) <= blow.line.gain_before(blow.ply + 1)) {
        return std::nullopt;
    }
    return Tactic{Motif::MateThreat, blow.ply, blow.line.calm_after(blow.ply + 1),
                  BoardPiece{piece_at(unanswered, mate.from()).type, mate.destination()},
                  piece_at(unanswered, unanswered.king_square(~blow.line.attacker()))};
}

}  // namespace

std::vector<Tactic> patterns_at(const Line& line, int ply) {
    const Blow blow{line, ply};
    std::vector<Tactic> patterns;
    for (const auto find : {plain_capture, fork, double_attack, skewer, discovery, pinned_target,
                            pinned_guard, trapped_piece, lost_guard, mate_threat, attack}) {
        if (const Found found = find(blow)) {
            patterns.push_back(*found);
        }
    }
    return patterns;
}

std::optional<Tactic> promotion_in(const Line& line) {
    for (int ply = 0; ply < line.size(); ply += 2) {
        if (line.move(ply).promotion() != NoPieceType) {
            return Tactic{Motif::Promotion, ply, ply + 1, {Pawn, line.move(ply).to()}};
        }
    }
    return std::nullopt;
}

}  // namespace ferz
