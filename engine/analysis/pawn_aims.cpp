#include "analysis/stroke.hpp"

namespace ferz {
namespace {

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
                       (is_ending_phase(s.before) || relative_rank(s.us, s.piece.square) >= 4),
                   Motif::PushesPasser);
}

Aim stops_passer(const Stroke& s) {
    for (const Square pawn : Squares(passed_pawns(s.after, s.them))) {
        const Bitboard path = path_ahead(s.them, pawn);
        const auto covers = [&](const Position& position, Square square) {
            const Bitboard reach = attacks(position.piece_on(square), square, position.occupied());
            return ((reach | bit(square)) & path) != 0;
        };
        const bool blocks = step_forward(s.them, bit(pawn)) == bit(s.piece.square);
        if (relative_rank(s.them, pawn) >= 4 && s.stays && covers(s.after, s.piece.square) &&
            (blocks || !covers(s.before, s.move.from()))) {
            return s.if_so(true, Motif::StopsPasser, {Pawn, pawn});
        }
    }
    return std::nullopt;
}

Aim spoils_pawns(const Stroke& s) {
    if (!s.line.captures(0) || !s.line.recaptures(1) || s.line.recaptures(2)) {
        return std::nullopt;
    }
    const Position& end = s.line.before(2);
    const Bitboard doubled = doubled_pawns(end, s.them);
    // Doubled pawns in the centre are seldom weak, unless they are isolated too.
    if (contains(doubled, s.piece.square) &&
        (is_on_wing(s.piece.square) || contains(isolated_pawns(end, s.them), s.piece.square)) &&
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

Aim opens_file(const Stroke& s) {
    const Position& end = s.line.before(s.exchange_plies());
    for (const Square rook : Squares(s.before.pieces(s.us, Rook) & end.pieces(s.us, Rook))) {
        if (!is_open_for(s.before, s.us, file_of(rook)) && is_open_for(end, s.us, file_of(rook)) &&
            s.line.captures(0)) {
            return s.if_so(true, Motif::OpensFile, {}, {Rook, rook}, s.exchange_plies());
        }
    }
    const int file = file_of(s.move.from());
    return s.if_so(s.piece.type == Pawn && s.line.captures(0) && !s.stays &&
                       !s.line.recaptures(0) && s.before.captured_by(s.move) == Pawn &&
                       is_open_for(end, s.us, file) && end.pieces(s.us, Rook) != 0 &&
                       !s.threats.before.threat,
                   Motif::OpensFile, {}, {NoPieceType, s.move.from()}, s.exchange_plies());
}

Aim pawn_advance(const Stroke& s) {
    if (s.piece.type != Pawn || s.line.captures(0)) {
        return std::nullopt;
    }
    if (const Bitboard hit = s.fresh_victims() & s.after.pieces(Pawn); hit != 0) {
        const Bitboard central = hit & centre_squares;
        const BoardPiece target{Pawn, first_square(central != 0 ? central : hit)};
        // A king that may still castle is not caught in the centre.
        const bool catches_king = !is_on_wing(s.piece.square) &&
                                  is_king_in_centre(s.after, s.them) &&
                                  !may_castle(s.after, s.them) && !is_ending_phase(s.after);
        return s.if_so(true, catches_king ? Motif::OpensCentre : Motif::PawnBreak, target,
                       catches_king ? s.their_king : BoardPiece{});
    }
    if (contains(centre_squares, s.piece.square) && !is_ending_phase(s.before)) {
        return s.if_so(true, Motif::CentrePawn);
    }
    const Bitboard held = pawn_attacks(s.us, s.piece.square) & centre_squares & ~s.after.occupied();
    return s.if_so(s.stays && relative_rank(s.us, s.piece.square) >= 3, Motif::Space, {},
                   {NoPieceType, held != 0 ? first_square(held) : NoSquare});
}

Aim frees_bishop(const Stroke& s) {
    for (const Square bishop :
         Squares(s.before.pieces(s.us, Bishop) & s.after.pieces(s.us, Bishop))) {
        const int was = reach_of(s.before, bishop);
        if (s.is_quiet && was <= 4 && reach_of(s.after, bishop) >= was + (was == 0 ? 2 : 3)) {
            return s.if_so(true, Motif::FreesBishop, {}, {Bishop, bishop});
        }
    }
    return std::nullopt;
}

Aim restriction(const Stroke& s) {
    for (const Square enemy :
         Squares(s.after.pieces(s.them, Knight) | s.after.pieces(s.them, Bishop))) {
        const int left = count(safe_squares(s.after, enemy));
        if (s.is_quiet && s.stays && left <= 2 &&
            count(safe_squares(s.before, enemy) & ~safe_squares(s.after, enemy) &
                  attacks(s.after.piece_on(s.piece.square), s.piece.square, s.after.occupied())) >=
                2) {
            return s.if_so(true, Motif::Restricts, piece_at(s.after, enemy));
        }
    }
    return std::nullopt;
}

}  // namespace

void add_pawn_aims(const Stroke& stroke, std::vector<Tactic>& aims) {
    stroke.add(aims, {makes_passer, pushes_passer, stops_passer, spoils_pawns, opens_file,
                      pawn_advance, frees_bishop, restriction});
}

}  // namespace ferz
