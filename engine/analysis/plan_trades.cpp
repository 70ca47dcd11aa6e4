#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"
#include "eval/board_patterns.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

bool is_well_ahead(const Venture& v) {
    return material_lead(v.before, v.us) >= 2 * worth(Pawn);
}

// It stands in our half, or does much more than the piece that goes for it.
bool is_worth_removing(const Venture& v, Square square) {
    return relative_rank(v.them, square) >= 4 ||
           (relative_rank(v.them, square) >= 2 &&
            reach_of(v.before, square) >= reach_of(v.before, v.piece.square) + 3);
}

// Only where the best way of taking back does the damage, and no pawn can take in its place.
void read_damage(const Venture& v, BoardPiece victim, Manoeuvres& steps) {
    if (!v.reply || v.reply.to() != v.to) {
        return;
    }
    // A pawn that no rook can get at from the front, or one on the edge, is no target.
    constexpr Bitboard edges = file_squares(0) | file_squares(7);
    const Position end = v.after.after(v.reply);
    const bool has_other_pawn =
        (v.after.attackers(v.them, v.to) & v.after.pieces(Pawn) & ~bit(v.reply.from())) != 0;
    const auto grows = [&](Bitboard (*pawns)(const Position&, Color)) {
        return count(pawns(end, v.them)) > count(pawns(v.before, v.them));
    };
    if (v.reply.from() == v.after.king_square(v.them) && may_castle(v.after, v.them)) {
        steps.push_back(v.step(PlanKind::TradeToDrawKing, 76, victim));
    } else if (v.on(v.reply.from()).type == Pawn && v.wins_pawn(v.to, 2)) {
        steps.push_back(v.step(PlanKind::TradeToDrawPawn, 84, victim));
    } else if (v.before.pieces(v.us, Queen) != 0 && victim.type != Pawn &&
               v.on(v.reply.from()).type == Pawn && relative_square(v.them, v.reply.from()) == G2 &&
               file_of(v.before.king_square(v.them)) > 3) {
        steps.push_back(v.step(PlanKind::TradeToBareKing, 80, victim));
    } else if (grows(doubled_pawns) && relative_rank(v.them, v.to) <= 2) {
        steps.push_back(v.step(PlanKind::TradeToDouble, 70, victim, v.to));
    } else if (const Bitboard fresh = isolated_pawns(end, v.them) &
                                      ~isolated_pawns(v.before, v.them) & ~edges &
                                      ~squares_ahead(v.us, end.pieces(v.us, Pawn));
               grows(weak_pawns) && fresh != 0 && !has_other_pawn &&
               count(end.pieces(v.them, Pawn)) > 3) {
        steps.push_back(v.step(PlanKind::TradeToIsolate, 72, victim, first_square(fresh)));
    }
}

// What an even trade gains beside the pawns that it spoils.
void read_gain(const Venture& v, BoardPiece victim, Manoeuvres& steps) {
    const Piece guard = v.before.piece_on(victim.square);
    for (const Square pawn : Squares(attacks(guard, victim.square, v.before.occupied()) &
                                     v.before.pieces(v.them, Pawn))) {
        if (v.wins_pawn(pawn)) {
            steps.push_back(v.step(PlanKind::TradeToWinPawn, 88, victim, NoSquare, v.on(pawn)));
        }
    }
    if (!v.before.in_check() &&
        best_capture_gain(with_turn(v.before, v.them), v.piece.square) > 0) {
        steps.push_back(v.step(PlanKind::TakeFirst, 73, victim));
    }
}

void read_piece_trade(const Venture& v, BoardPiece victim, Manoeuvres& steps) {
    const auto add_if = [&](bool holds, PlanKind kind, int weight) {
        if (holds) {
            steps.push_back(v.step(kind, weight, victim));
        }
    };
    const bool is_king_worse =
        shelter_gaps(v.before, v.us) > std::max(1, shelter_gaps(v.before, v.them)) ||
        several(besiegers(v.before, v.them));
    const Square their_king = v.before.king_square(v.them);
    add_if(true, PlanKind::Trade, 8);
    add_if(is_well_ahead(v), PlanKind::TradeWhenAhead, 84);
    add_if(victim.type == Queen && material_lead(v.before, v.us) > 0, PlanKind::TradeWhenAhead, 73);
    add_if(victim.type == Queen && is_king_worse, PlanKind::TradeQueens, 72);
    add_if(
        v.piece.type == Knight && victim.type == Bishop && several(v.before.pieces(v.them, Bishop)),
        PlanKind::TradeForBishop, 68);
    add_if(victim.type != Queen && is_worth_removing(v, victim.square), PlanKind::TradeActivePiece,
           66);
    add_if(v.piece.type == Bishop && several(pawns_in_the_way(v.before, v.piece.square)),
           PlanKind::TradeBadBishop, 62);
    add_if(square_distance(victim.square, their_king) <= 2 && is_on_wing(their_king) &&
               worth(victim.type) == worth(Knight) && v.before.pieces(v.us, Queen) != 0 &&
               (besiegers(v.before, v.us) & ~bit(v.piece.square)) != 0,
           PlanKind::TradeDefender, 58);
}

void read_pawn_exchange(const Venture& v, BoardPiece victim, Manoeuvres& steps) {
    const Bitboard file = file_squares(file_of(v.piece.square));
    steps.push_back(v.step(PlanKind::ExchangePawns, 36, victim));
    if (is_open_for(v.after, v.us, file_of(v.piece.square)) && v.before.pieces(v.us, Rook) != 0) {
        const bool is_manned = (file & v.before.pieces(v.us, Rook)) != 0;
        steps.push_back(
            v.step(PlanKind::ExchangeToOpenFile, is_manned ? 60 : 34, victim, v.piece.square));
    }
    if (contains(centre_squares, victim.square)) {
        steps.push_back(v.step(PlanKind::ExchangeCentrePawn, 62, victim));
    }
}

// The side that is behind in an ending trades pawns, and the other pieces.
void read_way_to_draw(const Venture& v, Manoeuvres& steps) {
    const Bitboard prey =
        (bit(v.to) | (v.on(v.to) ? 0 : pawn_attacks(v.us, v.to))) & v.before.pieces(v.them, Pawn);
    if (v.piece.type == Pawn && prey != 0 && exchange_value(v.before, v.move) == 0 &&
        is_ending_phase(v.before) && officers_of(v.before, v.us) != 0 &&
        material_lead(v.before, v.us) < 0) {
        steps.push_back(v.step(PlanKind::ExchangeToDraw, 72, v.on(first_square(prey))));
    }
}

void read_offer(const Venture& v, Manoeuvres& steps) {
    for (const Square twin : Squares(victims_of(v.after, v.to) & v.after.pieces(v.piece.type))) {
        if (is_well_ahead(v)) {
            steps.push_back(v.step(PlanKind::OfferTradeWhenAhead, 80, v.on(twin)));
        } else if (relative_rank(v.them, twin) >= 2 &&
                   (v.piece.type == Queen || is_worth_removing(v, twin))) {
            steps.push_back(v.step(PlanKind::OfferTrade, 63, v.on(twin)));
        }
    }
}

}  // namespace

void read_trades(const Venture& v, Manoeuvres& steps) {
    read_way_to_draw(v, steps);
    if (!v.before.is_capture(v.move)) {
        if (v.piece.type != Pawn && v.piece.type != King) {
            read_offer(v, steps);
        }
        return;
    }
    const bool is_in_passing = v.move.kind() == MoveKind::EnPassant;
    const BoardPiece victim = v.on(is_in_passing ? offset(v.to, -forward(v.us)) : v.to);
    const int value = exchange_value(v.before, v.move);
    if (value > 0) {
        steps.push_back(v.step(PlanKind::Take, 86, victim));
    } else if (value < 0 && v.reply.to() == v.to) {
        steps.push_back(v.step(PlanKind::Sacrifice, 50, victim));
    } else if (worth(victim.type) != worth(v.piece.type)) {
        steps.push_back(v.step(PlanKind::Take, 40, victim));
    } else {
        read_damage(v, victim, steps);
        read_gain(v, victim, steps);
        (victim.type == Pawn ? read_pawn_exchange : read_piece_trade)(v, victim, steps);
    }
}

}  // namespace ferz
