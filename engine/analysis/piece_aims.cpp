#include <algorithm>

#include "analysis/stroke.hpp"
#include "analysis/verdicts.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr Bitboard wide_centre = 0x00003C3C3C3C0000;

// The move starts an even trade of pieces, or offers one that the line accepts.
int trade_plies(const Stroke& s) {
    const auto takes_back = [&](Move reply) { return reply.to() == s.move.to(); };
    // The count of an exchange takes no notice of pins, hence the look at the replies.
    const bool takes_equal = s.line.captures(0) && !s.line.recaptures(0) && s.piece.type != Pawn &&
                             worth(s.before.captured_by(s.move)) == worth(s.piece.type) &&
                             exchange_value(s.before, s.move) == 0 &&
                             std::ranges::any_of(noisy_moves(s.after), takes_back);
    if (takes_equal || starts_even_trade(s.line)) {
        return 2;
    }
    return !s.line.captures(0) && !s.stays && starts_even_trade(s.line.from(1)) ? 3 : 0;
}

Aim trade(const Stroke& s) {
    const int plies = trade_plies(s);
    if (plies == 0) {
        const bool trades_pawns = s.piece.type == Pawn && !s.stays &&
                                  s.before.captured_by(s.move) == Pawn && !s.line.recaptures(0);
        return s.if_so(trades_pawns, Motif::Trade, piece_at(s.before, s.move.to()), {}, 2);
    }
    const BoardPiece target = piece_at(s.before, plies == 2 ? s.move.to() : s.line.move(1).from());
    Motif motif = Motif::Trade;
    if (material_lead(s.before, s.us) + s.line.gain_before(0) >= piece_loss) {
        motif = Motif::TradeWhenAhead;
    } else if (target.type == Queen) {
        const bool was_attacked = contains(besiegers(s.before, s.them), target.square);
        motif = was_attacked ? Motif::TradesQueens : motif;
    } else if ((relative_rank(s.us, target.square) <= 3 &&
                relative_rank(s.us, s.move.from()) <= 3) ||
               (target.type == s.piece.type &&
                reach_of(s.before, target.square) >= reach_of(s.before, s.move.from()) + 3)) {
        motif = Motif::TradesActive;
    } else if (target.type == Bishop && s.piece.type == Knight &&
               several(s.before.pieces(s.them, Bishop)) && several(s.before.pieces(s.us, Bishop))) {
        motif = Motif::WinsBishopPair;
    }
    return s.if_so(true, motif, target, {}, plies);
}

Aim invasion(const Stroke& s) {
    const Bitboard rank = rank_squares(rank_of(s.piece.square));
    return s.if_so(s.piece.type == Rook && s.stays && relative_rank(s.us, s.piece.square) == 6 &&
                       !contains(rank, s.move.from()) && (rank & s.after.pieces(s.them, Pawn)) != 0,
                   Motif::Invasion);
}

Aim rook_behind_passer(const Stroke& s) {
    const Bitboard seen = rook_attacks(s.piece.square, s.after.occupied());
    for (const Color owner : colors) {
        for (const Square pawn : Squares(passed_pawns(s.after, owner) & seen)) {
            if (s.piece.type == Rook && s.is_quiet && s.stays && relative_rank(owner, pawn) >= 3 &&
                contains(path_ahead(~owner, pawn), s.piece.square) &&
                !contains(path_ahead(~owner, pawn), s.move.from())) {
                return s.if_so(true, Motif::BehindPasser, {}, {Pawn, pawn});
            }
        }
    }
    return std::nullopt;
}

Aim rook_to_file(const Stroke& s) {
    const int file = file_of(s.piece.square);
    if (s.piece.type != Rook || s.line.captures(0) || file == file_of(s.move.from()) ||
        count(s.after.pieces(Pawn)) < 8) {
        return std::nullopt;
    }
    if (!is_open_for(s.after, s.us, file)) {
        return s.if_so(!is_on_wing(s.piece.square) && is_on_wing(s.move.from()),
                       Motif::CentralRook);
    }
    const Bitboard partners = rook_attacks(s.piece.square, s.after.occupied()) &
                              file_squares(file) & s.after.pieces(s.us, Rook);
    if (partners != 0) {
        return s.if_so(true, Motif::DoublesRooks);
    }
    return s.if_so(!is_open_file(s.before, file_of(s.move.from())),
                   is_open_file(s.after, file) ? Motif::OpenFile : Motif::HalfOpenFile);
}

Aim connects_rooks(const Stroke& s) {
    const Bitboard rooks = s.after.pieces(s.us, Rook) & back_rank(s.us);
    if (s.piece.type != Queen || !s.is_quiet || !several(rooks)) {
        return std::nullopt;
    }
    const Bitboard way = between(first_square(rooks), last_square(rooks));
    return s.if_so(contains(way, s.move.from()) && (way & s.after.occupied()) == 0,
                   Motif::ConnectsRooks);
}

Aim development(const Stroke& s) {
    // Later on, a piece on the first rank may have gone there for a purpose.
    const int from_edge = std::min(file_of(s.move.from()), 7 - file_of(s.move.from()));
    const bool is_at_home =
        is_opening_phase(s.before) || from_edge == (s.piece.type == Knight ? 1 : 2);
    return s.if_so(contains(sleeping_pieces(s.before, s.us), s.move.from()) && s.stays &&
                       is_at_home && !contains(back_rank(s.us), s.piece.square) &&
                       !is_ending_phase(s.before) && !s.line.captures(0),
                   Motif::Development);
}

Aim long_diagonal(const Stroke& s) {
    const auto is_on = [&](Bitboard diagonal) {
        return contains(diagonal, s.piece.square) && !contains(diagonal, s.move.from()) &&
               count(bishop_attacks(s.piece.square, s.after.pieces(Pawn)) & diagonal) >= 4;
    };
    return s.if_so(s.piece.type == Bishop && s.is_quiet && s.stays &&
                       (is_on(line_through(A1, H8)) || is_on(line_through(A8, H1))),
                   Motif::Diagonal);
}

Aim outpost(const Stroke& s) {
    return s.if_so((s.piece.type == Knight || s.piece.type == Bishop) && s.stays &&
                       contains(outpost_squares(s.after, s.us), s.piece.square),
                   Motif::Outpost);
}

// The piece goes on, of its own will, to a square further up the board.
Aim route(const Stroke& s) {
    const std::optional<Position> again = after_pass(s.after);
    if (!again || !s.is_quiet || !s.stays ||
        !contains(officers_of(s.after, s.us), s.piece.square)) {
        return std::nullopt;
    }
    const bool is_chased =
        s.line.size() > 1 &&
        contains(victims_of(s.line.after(1), s.line.move(1).destination()), s.piece.square);
    for (const Move next : {is_chased ? Move{} : s.line.move(2), s.threats.after.wish}) {
        const int rank = relative_rank(s.us, next.to());
        if (next && next.from() == s.piece.square && is_legal(*again, next) &&
            !again->is_capture(next) && !is_legal(s.before, Move(s.move.from(), next.to())) &&
            rank >= 2 && rank >= relative_rank(s.us, s.move.from()) && next.to() != s.move.from()) {
            return s.if_so(true, Motif::Route, {}, {NoPieceType, next.to()});
        }
    }
    return std::nullopt;
}

Aim activation(const Stroke& s) {
    if (!contains(officers_of(s.before, s.us), s.move.from()) || !s.stays || !s.is_quiet) {
        return std::nullopt;
    }
    const int was = reach_of(s.before, s.move.from());
    const int is = reach_of(s.after, s.piece.square);
    const bool is_nearer = distance_to_centre(s.piece.square) < distance_to_centre(s.move.from());
    if (is_nearer && contains(wide_centre, s.piece.square) && is >= was && s.piece.type != Rook &&
        !contains(sleeping_pieces(s.before, s.us), s.move.from())) {
        return s.if_so(true, Motif::Centralises);
    }
    return s.if_so(is >= was + 3 && 2 * is >= 3 * was &&
                       !contains(sleeping_pieces(s.before, s.us), s.move.from()),
                   Motif::Activation);
}

}  // namespace

void add_piece_aims(const Stroke& stroke, std::vector<Tactic>& aims) {
    stroke.add(aims, {trade, invasion, rook_behind_passer, rook_to_file, connects_rooks,
                      development, long_diagonal, outpost, route, activation});
}

}  // namespace ferz
