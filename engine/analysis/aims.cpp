#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/positional.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

using Aim = std::optional<Tactic>;

// The first move of a line.
struct Stroke {
    const Line& line;
    Color us = line.attacker();
    Color them = ~us;
    Move move = line.move(0);
    const Position& before = line.before(0);
    const Position& after = line.after(0);
    BoardPiece piece = piece_at(after, move.destination());
    BoardPiece their_king = piece_at(after, after.king_square(them));
    bool stays = !line.captures_on(1, piece.square);

    Aim if_so(bool holds, Motif motif, BoardPiece target = {}, BoardPiece other = {},
              int length = 1) const {
        return holds ? Aim(Tactic{motif, 0, length, piece, target, other}) : std::nullopt;
    }

    bool has_queen() const { return before.pieces(us, Queen) != 0; }

    // The plies of the exchange that the move starts or offers.
    int exchange_plies() const {
        int plies = 1;
        while (plies < 4 && line.captures_on(plies, piece.square)) {
            ++plies;
        }
        return plies;
    }
};

// The line need not show the gain, since a trapped piece may sell itself in many ways.
Aim trap(const Stroke& s) {
    const Move grab = new_threat(s.before, s.move);
    const Square prey = grab.to();
    const bool is_trapped = grab && grab.from() == s.piece.square &&
                            contains(officers_of(s.after, s.them) & ~s.after.pinned(), prey) &&
                            !has_safe_move(s.after, prey) &&
                            s.line.follow(prey, 1, s.line.size()) == NoSquare;
    return s.if_so(is_trapped, Motif::TrappedPiece, piece_at(s.after, prey));
}

Aim discovered_threat(const Stroke& s) {
    const Move grab = new_threat(s.before, s.move);
    if (!grab || grab.from() == s.piece.square ||
        s.after.piece_on(grab.to()) == make_piece(s.them, Pawn)) {
        return std::nullopt;
    }
    return Tactic{Motif::DiscoveredAttack,      0,      1, piece_at(s.after, grab.from()),
                  piece_at(s.after, grab.to()), s.piece};
}

// The checks may start at once, or after a trade that opens the way.
Aim king_hunt(const Stroke& s) {
    const int ply = s.line.recaptures(1) && !s.after.in_check() ? 2 : 0;
    if (s.line.size() <= ply + 2 || !s.line.after(ply).in_check() ||
        !s.line.after(ply + 2).in_check() || is_ending_phase(s.before)) {
        return std::nullopt;
    }
    const Position& checked = s.line.after(ply);
    return Tactic{Motif::KingHunt, ply, ply + 3, piece_at(checked, s.line.move(ply).destination()),
                  piece_at(checked, checked.king_square(s.them))};
}

Aim threatens_mate(const Stroke& s) {
    const std::optional<Position> again = after_pass(s.after);
    const Move mate = again && s.stays ? mating_move(*again) : Move{};
    if (!again || !mate) {
        return std::nullopt;
    }
    return Tactic{Motif::MateThreat,
                  0,
                  1,
                  {piece_at(*again, mate.from()).type, mate.destination()},
                  s.their_king};
}

Aim opens_king(const Stroke& s) {
    const int plies = s.exchange_plies();
    const Position& end = s.line.before(plies);
    // A king in the centre depends on its f-pawn alone.
    const Bitboard shelter = shelter_pawns(s.before, s.them) &
                             (is_on_wing(s.their_king.square) ? all_squares : file_squares(5));

    const bool loses_pawn = (shelter & ~end.pieces(s.them, Pawn)) != 0 && s.line.captures(0);
    return s.if_so(loses_pawn && end.pieces(s.us, Queen) != 0, Motif::OpensKing, s.their_king, {},
                   plies);
}

Aim stops_castling(const Stroke& s) {
    const bool king_moves =
        s.after.in_check() && s.line.size() > 1 && s.line.move(1).from() == s.their_king.square;
    return s.if_so(king_moves && may_castle(s.after, s.them), Motif::StopsCastling, s.their_king,
                   {}, 2);
}

Bitboard king_attackers(const Position& position, Color attacker) {
    Bitboard attackers = 0;
    for (const Square square : Squares(king_attacks(position.king_square(~attacker)))) {
        attackers |= position.attackers(attacker, square);
    }
    return attackers & officers_of(position, attacker);
}

Aim king_pressure(const Stroke& s) {
    const Bitboard attackers = king_attackers(s.after, s.us);
    const bool joins = contains(attackers, s.piece.square) && several(attackers) &&
                       !contains(king_attackers(s.before, s.us), s.move.from());
    const bool is_an_attack =
        is_on_wing(s.their_king.square) || (count(attackers) > 2 && !s.after.in_check());
    return s.if_so(joins && is_an_attack && s.stays && s.has_queen(), Motif::KingPressure,
                   s.their_king);
}

Aim makes_passer(const Stroke& s) {
    const int plies = s.exchange_plies();
    const Position& end = s.line.before(plies);
    if (count(passed_pawns(end, s.us)) <= count(passed_pawns(s.before, s.us)) ||
        is_opening_phase(s.before)) {
        return std::nullopt;
    }
    Bitboard fresh = passed_pawns(end, s.us);
    for (const Square old : Squares(passed_pawns(s.before, s.us))) {
        const Square now = s.line.follow(old, 0, plies);
        fresh &= now == NoSquare ? all_squares : ~bit(now);
    }
    const Square pawn = first_square(fresh);
    return s.if_so(s.line.follow(pawn, plies, plies + 4) != NoSquare, Motif::MakesPasser, {},
                   {Pawn, pawn}, plies);
}

Aim pushes_passer(const Stroke& s) {
    return s.if_so(is_passed_pawn(s.before, s.move.from()) && s.piece.type == Pawn && s.stays &&
                       !is_opening_phase(s.before),
                   Motif::PushesPasser);
}

Aim stops_passer(const Stroke& s) {
    for (const Square pawn : Squares(passed_pawns(s.after, s.them))) {
        const Bitboard path = path_ahead(s.them, pawn);
        const auto covers = [&](const Position& position, Square square) {
            const Bitboard reach = attacks(position.piece_on(square), square, position.occupied());
            return ((reach | bit(square)) & path) != 0;
        };
        if (relative_rank(s.them, pawn) >= 4 && s.stays && covers(s.after, s.piece.square) &&
            !covers(s.before, s.move.from())) {
            return s.if_so(true, Motif::StopsPasser, {Pawn, pawn});
        }
    }
    return std::nullopt;
}

Aim opposition(const Stroke& s) {
    const Square king = s.their_king.square;
    const bool faces =
        square_distance(s.piece.square, king) == 2 && contains(straights(king), s.piece.square);
    const bool only_pawns = (officers_of(s.after, White) | officers_of(s.after, Black)) == 0;
    return s.if_so(s.piece.type == King && faces && only_pawns, Motif::Opposition, s.their_king);
}

Aim king_to_pawns(const Stroke& s) {
    if (s.piece.type != King || !is_ending_phase(s.before)) {
        return std::nullopt;
    }
    for (int ply = 0; ply < std::min(s.line.size(), 5); ply += 2) {
        const Position& later = s.line.after(ply);
        const Bitboard prey = king_attacks(later.king_square(s.us)) & later.pieces(s.them, Pawn) &
                              s.after.pieces(s.them, Pawn);
        for (const Square pawn : Squares(prey)) {
            if (square_distance(s.piece.square, pawn) < square_distance(s.move.from(), pawn)) {
                return s.if_so(true, Motif::KingToPawns, {Pawn, pawn});
            }
        }
    }
    return std::nullopt;
}

Aim king_to_passer(const Stroke& s) {
    if (s.piece.type != King || !is_ending_phase(s.before)) {
        return std::nullopt;
    }
    for (const Color owner : {s.them, s.us}) {
        // Only the pawn that is furthest on matters.
        const Bitboard passers = passed_pawns(s.after, owner);
        if (passers == 0) {
            continue;
        }
        const BoardPiece pawn{Pawn, owner == White ? last_square(passers) : first_square(passers)};
        constexpr int within_reach = 3;
        const int distance = square_distance(s.piece.square, pawn.square);
        if (distance <= within_reach && distance < square_distance(s.move.from(), pawn.square)) {
            return owner == s.us ? s.if_so(true, Motif::Escort, {}, pawn)
                                 : s.if_so(true, Motif::KingToPawns, pawn);
        }
    }
    return std::nullopt;
}

Aim king_to_centre(const Stroke& s) {
    return s.if_so(s.piece.type == King && is_ending_phase(s.before) &&
                       distance_to_centre(s.piece.square) < distance_to_centre(s.move.from()),
                   Motif::KingToCentre);
}

// The move takes away the best capture that the other side had.
Aim defence(const Stroke& s) {
    const std::optional<Position> passed = after_pass(s.before);
    const Grab threat = passed ? best_grab(*passed) : Grab{};
    if (!threat.move || s.line.captures(0) || s.move.is_castling() || !s.stays) {
        return std::nullopt;
    }
    const Square square = threat.move.to();
    if (square == s.move.from()) {
        return s.if_so(best_capture_gain(s.after, s.piece.square) == 0, Motif::Rescue,
                       piece_at(s.before, threat.move.from()));
    }
    const bool guards = contains(s.after.attackers(s.us, square), s.piece.square) &&
                        !contains(s.before.attackers(s.us, square), s.move.from());
    return s.if_so(guards && piece_at(s.after, square) && best_capture_gain(s.after, square) == 0,
                   Motif::Guard, {}, piece_at(s.after, square));
}

Aim chase(const Stroke& s) {
    const Square fleeing = s.line.move(1).from();
    const Bitboard fresh = victims_of(s.after, s.piece.square) & officers_of(s.after, s.them) &
                           ~victims_of(s.before, s.move.from());
    const bool flees = s.line.size() > 1 && contains(fresh, fleeing) && !s.line.captures(1) &&
                       !s.after.in_check() && endangers(s.after, s.piece.square, fleeing);
    return s.if_so(flees, Motif::Chase, piece_at(s.after, fleeing), {}, 2);
}

// A threat that the answer has to meet in some other way than by fleeing.
Aim harass(const Stroke& s) {
    const Move grab = new_threat(s.before, s.move);
    return s.if_so(grab && grab.from() == s.piece.square && s.stays && !s.line.captures(0),
                   Motif::Chase, piece_at(s.after, grab.to()));
}

Aim lasting_pin(const Stroke& s) {
    const Bitboard prey =
        officers_of(s.after, s.them) | (s.piece.type == Pawn ? s.after.pieces(Pawn) : 0);
    const Bitboard fresh =
        victims_of(s.after, s.piece.square) & prey & ~victims_of(s.before, s.move.from());
    for (const Square square : Squares(fresh)) {
        const std::optional<Pin> pin = pin_on(s.after, square);
        const BoardPiece pinned = piece_at(s.after, square);
        if (pin && s.stays && !s.after.in_check() && pinned.type != pin->pinner.type &&
            pinned.type != Queen) {
            return Tactic{Motif::Bind, 0, 1, pin->pinner, pinned, pin->shielded};
        }
    }
    return std::nullopt;
}

Aim trade_when_ahead(const Stroke& s) {
    return s.if_so(starts_even_trade(s.line) && s.line.gain_after(0) >= 0 &&
                       material_lead(s.before, s.us) + s.line.gain_before(0) >= piece_loss,
                   Motif::TradeWhenAhead, {}, {}, 2);
}

Aim spoils_pawns(const Stroke& s) {
    if (!s.line.captures(0) || !s.line.recaptures(1) || s.line.recaptures(2)) {
        return std::nullopt;
    }
    const Position& end = s.line.before(2);
    const Bitboard doubled = doubled_pawns(end, s.them);
    if (contains(doubled, s.piece.square) &&
        count(doubled) > count(doubled_pawns(s.before, s.them))) {
        return s.if_so(true, Motif::DoublesPawns, {Pawn, s.piece.square}, {}, 2);
    }
    const Bitboard lonely = isolated_pawns(end, s.them) & ~isolated_pawns(s.before, s.them);
    if (lonely == 0 ||
        count(isolated_pawns(end, s.them)) <= count(isolated_pawns(s.before, s.them))) {
        return std::nullopt;
    }
    return s.if_so(true, Motif::IsolatesPawn, {Pawn, first_square(lonely)}, {}, 2);
}

Aim invasion(const Stroke& s) {
    const Bitboard rank = rank_squares(rank_of(s.piece.square));
    return s.if_so(s.piece.type == Rook && s.stays && relative_rank(s.us, s.piece.square) == 6 &&
                       !contains(rank, s.move.from()) && (rank & s.after.pieces(s.them, Pawn)) != 0,
                   Motif::Invasion);
}

Aim castling(const Stroke& s) {
    return s.if_so(s.move.is_castling() && several(shelter_pawns(s.after, s.us)), Motif::Castling);
}

Aim centre_pawn(const Stroke& s) {
    const Bitboard touched =
        bit(s.piece.square) | (victims_of(s.after, s.piece.square) & s.after.pieces(Pawn));
    return s.if_so(s.piece.type == Pawn && !s.line.captures(0) && !is_ending_phase(s.before) &&
                       (touched & centre_squares) != 0,
                   Motif::CentrePawn);
}

Aim development(const Stroke& s) {
    return s.if_so(contains(sleeping_pieces(s.before, s.us), s.move.from()) && s.stays &&
                       !contains(back_rank(s.us), s.piece.square) && !is_ending_phase(s.before),
                   Motif::Development);
}

Aim open_file(const Stroke& s) {
    const auto is_open = [&](Square square) {
        return (file_squares(file_of(square)) & s.after.pieces(Pawn)) == 0;
    };
    return s.if_so(s.piece.type == Rook && s.stays && is_open(s.piece.square) &&
                       !is_open(s.move.from()) && count(s.after.pieces(Pawn)) >= 8,
                   Motif::OpenFile);
}

Aim outpost(const Stroke& s) {
    const Bitboard ahead = path_ahead(s.us, s.piece.square);
    const bool is_safe =
        ((step_west(ahead) | step_east(ahead)) & s.after.pieces(s.them, Pawn)) == 0;
    const bool is_held = (s.after.attackers(s.us, s.piece.square) & s.after.pieces(Pawn)) != 0;
    return s.if_so(s.piece.type == Knight && s.stays && is_safe && is_held &&
                       relative_rank(s.us, s.piece.square) >= 4,
                   Motif::Outpost);
}

Aim activation(const Stroke& s) {
    const int was = reach_of(s.before, s.move.from());
    const int is = reach_of(s.after, s.piece.square);
    return s.if_so(contains(officers_of(s.before, s.us), s.move.from()) && s.stays &&
                       s.piece.type != Queen && !s.after.in_check() && !s.line.captures(0) &&
                       is >= was + 3 && 2 * is >= 3 * was,
                   Motif::Activation);
}

}  // namespace

std::vector<Tactic> aims_of(const Line& line) {
    std::vector<Tactic> aims;
    if (line.size() == 0 || line.move(0).is_null()) {
        return aims;
    }
    const Stroke stroke{line};
    for (const auto find : {trap,
                            king_hunt,
                            threatens_mate,
                            discovered_threat,
                            opens_king,
                            stops_castling,
                            makes_passer,
                            pushes_passer,
                            stops_passer,
                            opposition,
                            king_to_pawns,
                            king_to_passer,
                            king_to_centre,
                            defence,
                            chase,
                            lasting_pin,
                            trade_when_ahead,
                            invasion,
                            castling,
                            spoils_pawns,
                            centre_pawn,
                            development,
                            king_pressure,
                            harass,
                            open_file,
                            outpost,
                            activation}) {
        if (const Aim aim = find(stroke)) {
            aims.push_back(*aim);
        }
    }
    return aims;
}

}  // namespace ferz
