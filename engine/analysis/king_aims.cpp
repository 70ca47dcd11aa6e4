#include <algorithm>

#include "analysis/stroke.hpp"
#include "eval/board_patterns.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// The checks may start at once, or after a trade that opens the way.
Aim king_hunt(const Stroke& s) {
    const int ply = s.line.recaptures(1) && !s.after.in_check() ? 2 : 0;
    const auto harries = [&](int at) {
        return at < s.line.size() && s.line.after(at).in_check() && !s.line.captures(at + 1);
    };
    if (!harries(ply) || !harries(ply + 2) || s.line.before(ply + 4).pieces(s.us, Queen) == 0) {
        return std::nullopt;
    }
    const Position& checked = s.line.after(ply);
    return Tactic{Motif::KingHunt, ply, ply + 3, piece_at(checked, s.line.move(ply).destination()),
                  piece_at(checked, checked.king_square(s.them))};
}

bool can_block_safely(const Position& checked) {
    return std::ranges::any_of(legal_moves(checked), [&](Move move) {
        return piece_at(checked, move.from()).type != King && !checked.is_capture(move) &&
               exchange_at_least(checked, move, 0);
    });
}

Aim drives_king(const Stroke& s) {
    const Move flight = s.line.move(1);
    if (s.after.in_check() && flight && s.stays && s.has_queen() &&
        piece_at(s.after, flight.from()).type == Pawn && file_of(flight.from()) >= 5) {
        return s.if_so(true, Motif::LoosensKing, s.their_king, {}, 2);
    }
    if (!s.after.in_check() || !flight || flight.from() != s.their_king.square || !s.stays ||
        can_block_safely(s.after)) {
        return std::nullopt;
    }
    return may_castle(s.after, s.them) ? s.if_so(true, Motif::StopsCastling, s.their_king, {}, 2)
                                       : s.if_so(s.has_queen(), Motif::DrivesKing, s.their_king,
                                                 {NoPieceType, flight.to()}, 2);
}

Aim opens_king(const Stroke& s) {
    const int plies = s.exchange_plies();
    const Position& end = s.line.before(plies);
    // A king in the centre depends on its f-pawn alone.
    const Bitboard shelter = shelter_pawns(s.before, s.them) &
                             (is_on_wing(s.their_king.square) ? all_squares : file_squares(5));

    const bool loses_pawn = (shelter & ~end.pieces(s.them, Pawn)) != 0 && s.line.captures(0) &&
                            (shelter_gaps(end, s.them) > shelter_gaps(s.before, s.them) ||
                             contains(shelter, s.piece.square));
    return s.if_so(loses_pawn && end.pieces(s.us, Queen) != 0, Motif::OpensKing, s.their_king, {},
                   plies);
}

// A sacrifice or a trade that leaves the king alone with the attackers.
Aim takes_king_guard(const Stroke& s) {
    const BoardPiece guard = piece_at(s.before, s.move.to());
    const Position& end = s.line.before(s.exchange_plies());
    return s.if_so(s.line.captures(0) && (guard.type == Knight || guard.type == Bishop) &&
                       !s.stays && is_on_wing(s.their_king.square) &&
                       square_distance(guard.square, s.their_king.square) <= 2 &&
                       std::abs(file_of(guard.square) - file_of(s.their_king.square)) <= 1 &&
                       end.pieces(s.us, Queen) != 0 &&
                       (besiegers(end, s.us) != 0 || !exchange_at_least(s.before, s.move, 0)),
                   Motif::TakesKingGuard, s.their_king, guard, s.exchange_plies());
}

Aim king_pressure(const Stroke& s) {
    const Bitboard attackers = besiegers(s.after, s.us);
    const bool joins = contains(attackers, s.piece.square) && several(attackers) &&
                       !contains(besiegers(s.before, s.us), s.move.from());
    const bool is_an_attack = is_on_wing(s.their_king.square)
                                  ? !s.line.captures(0) || count(attackers) > 2
                                  : count(attackers) > 2 && !s.after.in_check();
    return s.if_so(joins && is_an_attack && s.stays && s.has_queen() &&
                       !contains(sleeping_pieces(s.before, s.us), s.move.from()),
                   Motif::KingPressure, s.their_king);
}

Aim pawn_storm(const Stroke& s) {
    const int file = file_of(s.piece.square);
    const bool is_far_from_own_king = std::abs(file - file_of(s.after.king_square(s.us))) > 2;
    return s.if_so(s.piece.type == Pawn && s.is_quiet && s.has_queen() &&
                       is_on_wing(s.their_king.square) && is_on_wing(s.piece.square) &&
                       std::abs(file - file_of(s.their_king.square)) <= 1 &&
                       relative_rank(s.us, s.piece.square) >= (is_far_from_own_king ? 3 : 4),
                   Motif::PawnStorm, s.their_king);
}

Aim castling(const Stroke& s) {
    return s.if_so(s.move.is_castling() && several(shelter_pawns(s.after, s.us)), Motif::Castling);
}

Aim king_to_safety(const Stroke& s) {
    return s.if_so(s.piece.type == King && s.is_quiet && !s.before.in_check() &&
                       s.after.pieces(s.them, Queen) != 0 && !may_castle(s.before, s.us) &&
                       distance_to_centre(s.piece.square) > distance_to_centre(s.move.from()) &&
                       shelter_pawns(s.after, s.us) != 0,
                   Motif::KingToSafety);
}

Aim luft(const Stroke& s) {
    const Square king = s.before.king_square(s.us);
    const Bitboard exits = king_attacks(king) & ~back_rank(s.us);
    return s.if_so(s.piece.type == Pawn && s.is_quiet && contains(back_rank(s.us), king) &&
                       contains(exits, s.move.from()) && (exits & ~s.before.pieces(s.us)) == 0 &&
                       s.after.pieces(s.them, Rook) != 0 && is_on_wing(king) &&
                       !is_opening_phase(s.before),
                   Motif::Luft);
}

Aim answers_check(const Stroke& s) {
    return s.if_so(s.before.in_check() && !s.line.captures(0), Motif::AnswersCheck);
}

Aim opposition(const Stroke& s) {
    const Square king = s.their_king.square;
    const bool faces =
        square_distance(s.piece.square, king) == 2 && contains(straights(king), s.piece.square);
    const bool only_pawns = (officers_of(s.after, White) | officers_of(s.after, Black)) == 0;
    return s.if_so(s.piece.type == King && faces && only_pawns, Motif::Opposition, s.their_king);
}

// No king can win what a pawn guards.
Bitboard pawn_guarded(const Position& position, Color owner) {
    return attacks_of_pawns(owner, position.pieces(owner, Pawn));
}

Aim king_to_pawns(const Stroke& s) {
    if (s.piece.type != King || !is_ending_phase(s.before)) {
        return std::nullopt;
    }
    for (int ply = 0; ply < std::min(s.line.size(), 5); ply += 2) {
        const Position& later = s.line.after(ply);
        const Bitboard prey = king_attacks(later.king_square(s.us)) & later.pieces(s.them, Pawn) &
                              s.after.pieces(s.them, Pawn) & ~pawn_guarded(s.after, s.them);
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
        if (owner == s.them && contains(pawn_guarded(s.after, owner), pawn.square)) {
            continue;
        }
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
    const bool may_come_out = is_ending_phase(s.before) ||
                              (s.before.pieces(Queen) == 0 && s.is_quiet && !s.before.in_check() &&
                               count(officers_of(s.before, s.them)) <= 3);
    return s.if_so(s.piece.type == King && may_come_out &&
                       distance_to_centre(s.piece.square) < distance_to_centre(s.move.from()),
                   Motif::KingToCentre);
}

}  // namespace

void add_king_aims(const Stroke& stroke, std::vector<Tactic>& aims) {
    stroke.add(aims, {king_hunt, drives_king, opens_king, takes_king_guard, king_pressure,
                      pawn_storm, castling, king_to_safety, luft, answers_check, opposition,
                      king_to_pawns, king_to_passer, king_to_centre});
}

}  // namespace ferz
