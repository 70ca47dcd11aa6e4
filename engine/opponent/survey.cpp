#include "opponent/survey.hpp"

#include <algorithm>

#include "opponent/tactics.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

Reach reach_of(const Position& position, Color side) {
    Reach reach;
    const auto add = [&](PieceType type, Bitboard attacked) {
        reach.by_type[type] |= attacked;
        reach.twice |= reach.all & attacked;
        reach.all |= attacked;
    };
    const Bitboard ahead = step_forward(side, position.pieces(side, Pawn));
    add(Pawn, step_west(ahead));
    add(Pawn, step_east(ahead));
    for (const PieceType type : {Knight, Bishop, Rook, Queen, King}) {
        for (const Square square : Squares(position.pieces(side, type))) {
            add(type, attacks(make_piece(side, type), square, position.occupied()));
        }
    }
    return reach;
}

/// For each type of attacker, the enemy pieces that could not ignore it.
std::array<Bitboard, NoPieceType + 1> fork_targets(const Position& position,
                                                   const Reach& enemy_reach) {
    const Color enemy = ~position.side_to_move();
    const Bitboard officers = position.pieces(enemy) & ~position.pieces(Pawn);
    const Bitboard for_any = (officers & ~enemy_reach.all) | position.pieces(enemy, King);
    const Bitboard for_minor = for_any | (officers & position.straight_sliders());
    return {officers, for_minor, for_minor, for_any | position.pieces(enemy, Queen),
            for_any,  for_any};
}

void note_capture(const Position& position, Move move, Prospects& prospects) {
    const int gain = exchange_value(position, move);
    if (gain > 0) {
        prospects.prey |= bit(move.to());
    }
    if (gain > prospects.gain) {
        prospects.gain = gain;
        prospects.best_capture = move;
    }
}

Prospects prospects_of_mover(const Position& position, const Reach& enemy_reach) {
    Prospects prospects;
    const auto targets = fork_targets(position, enemy_reach);
    const Bitboard enemy_king = position.pieces(~position.side_to_move(), King);
    for (const Move move : legal_moves(position)) {
        if (is_noisy(position, move)) {
            note_capture(position, move, prospects);
        }
        const Piece piece = position.piece_on(move.from());
        const Bitboard hit =
            attacks(piece, move.destination(), position.occupied() ^ bit(move.from())) &
            targets[type_of(piece)];
        const bool checks = (hit & enemy_king) != 0;
        if ((!checks && !several(hit)) || move.is_castling()) {
            continue;
        }
        prospects.mate = prospects.mate || (checks && count_legal_moves(position.after(move)) == 0);
        if (exchange_at_least(position, move, 0)) {
            prospects.safe_checks += checks ? 1 : 0;
            prospects.fork = std::max(prospects.fork, several(hit) ? 1 + int{checks} : 0);
        }
    }
    return prospects;
}

}  // namespace

PieceType Reach::cheapest_on(Square square) const {
    for (const PieceType type : piece_types) {
        if (contains(by_type[type], square)) {
            return type;
        }
    }
    return NoPieceType;
}

Survey::Survey(const Position& position)
    : reach{reach_of(position, White), reach_of(position, Black)} {
    const Color mover = position.side_to_move();
    prospects[mover] = prospects_of_mover(position, reach[~mover]);
    if (!position.in_check()) {
        prospects[~mover] = prospects_of_mover(position.after(Move::null()), reach[mover]);
    }
}

int movers_lead(const Position& position) {
    return material_lead(position, position.side_to_move());
}

int settled_material_lead(const Position& position) {
    constexpr int most_plies = 5;
    constexpr int widest_swing = 1000;
    const int standing = movers_lead(position);
    return play_out_captures(position, standing - widest_swing, standing + widest_swing, most_plies,
                             movers_lead);
}

}  // namespace ferz
