#include "analysis/terrain.hpp"

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "analysis/features.hpp"
#include "eval/board_patterns.hpp"

namespace ferz {
namespace {

constexpr Bitboard four_middle_files =
    file_squares(2) | file_squares(3) | file_squares(4) | file_squares(5);

// For the piece on `home`, which has left that square.
bool can_stand_on(const Position& position, Square home, Square square) {
    const Piece piece = position.piece_on(home);
    const Bitboard all = position.attackers_to(square, position.occupied() & ~bit(home));
    const Bitboard enemies = all & position.pieces(~color_of(piece));
    const Bitboard friends = all & position.pieces(color_of(piece)) & ~bit(home);
    for (const Square enemy : Squares(enemies)) {
        if (worth(piece_at(position, enemy).type) < worth(type_of(piece))) {
            return false;
        }
    }
    return enemies == 0 || (friends != 0 && type_of(piece) != King);
}

}  // namespace

Position with_turn(const Position& position, Color side) {
    return position.side_to_move() == side ? position : position.after(Move::null());
}

Bitboard outpost_squares(const Position& position, Color side) {
    const Bitboard ranks = rank_squares(3) | rank_squares(4) | rank_squares(side == White ? 5 : 2);
    const Bitboard reachable = squares_beside(squares_ahead(~side, position.pieces(~side, Pawn)));
    return ranks & ~file_squares(0) & ~file_squares(7) & ~reachable & ~position.pieces(Pawn) &
           attacks_of_pawns(side, position.pieces(side, Pawn));
}

Bitboard lagging_pawns(const Position& position, Color side) {
    const Bitboard pawns = position.pieces(side, Pawn);
    const Bitboard supported = squares_beside(pawns | squares_ahead(side, pawns));
    const Bitboard held =
        step_forward(~side, attacks_of_pawns(~side, position.pieces(~side, Pawn)));
    const Bitboard screened = squares_ahead(~side, position.pieces(~side, Pawn));
    return pawns & ~supported & held & ~screened & ~isolated_pawns(position, side);
}

Bitboard weak_pawns(const Position& position, Color side) {
    return (isolated_pawns(position, side) | lagging_pawns(position, side)) &
           ~passed_pawns(position, side);
}

bool is_open_for(const Position& position, Color side, int file) {
    return (position.pieces(side, Pawn) & file_squares(file)) == 0;
}

bool is_open_file(const Position& position, int file) {
    return (position.pieces(Pawn) & file_squares(file)) == 0;
}

Bitboard safe_squares(const Position& position, Square square) {
    const Piece piece = position.piece_on(square);
    Bitboard safe = 0;
    for (const Square to :
         Squares(attacks(piece, square, position.occupied()) & ~position.pieces(color_of(piece)))) {
        const bool pays = worth(piece_at(position, to).type) >= worth(type_of(piece));
        safe |= pays || can_stand_on(position, square, to) ? bit(to) : 0;
    }
    return safe;
}

Bitboard besiegers(const Position& position, Color side) {
    Bitboard attackers = 0;
    for (const Square square : Squares(king_attacks(position.king_square(~side)))) {
        attackers |= position.attackers(side, square);
    }
    return attackers & officers_of(position, side);
}

int shelter_gaps(const Position& position, Color side) {
    const Square king = position.king_square(side);
    const Bitboard row = rank_squares(rank_of(king));
    const Bitboard front = step_forward(side, row);
    const Bitboard near = (row | front | step_forward(side, front)) & position.pieces(side, Pawn);
    const int middle = std::clamp(file_of(king), 1, 6);
    int gaps = 0;
    for (int file = middle - 1; file <= middle + 1; ++file) {
        gaps += (near & file_squares(file)) == 0 ? 1 : 0;
    }
    return gaps;
}

bool is_king_in_centre(const Position& position, Color side) {
    return !is_on_wing(position.king_square(side)) && position.pieces(~side, Queen) != 0;
}

bool is_rook_ending(const Position& position) {
    return std::ranges::all_of(colors, [&](Color side) {
        return count(position.pieces(side, Rook)) == 1 && !several(officers_of(position, side));
    });
}

Bitboard pawns_in_the_way(const Position& position, Square bishop) {
    const Color side = color_of(position.piece_on(bishop));
    const Bitboard colour = contains(dark_squares, bishop) ? dark_squares : ~dark_squares;
    return position.pieces(side, Pawn) & colour & four_middle_files &
           step_forward(~side, position.pieces(Pawn));
}

std::vector<Move> route_to(const Position& position, Square piece, Bitboard goals, int most) {
    const Bitboard others = position.occupied() & ~bit(piece);
    Bitboard seen = bit(piece);
    std::vector<std::vector<Move>> routes{{}};
    for (std::size_t next = 0; next < routes.size(); ++next) {
        const std::vector<Move> route = routes[next];
        const Square from = route.empty() ? piece : route.back().to();
        if (!route.empty() && contains(goals, from)) {
            return route;
        }
        const Bitboard steps = attacks(position.piece_on(piece), from, others) & ~others & ~seen;
        for (const Square to : Squares(std::ssize(route) < most ? steps : 0)) {
            seen |= bit(to);
            if (can_stand_on(position, piece, to)) {
                routes.emplace_back(route).emplace_back(from, to);
            }
        }
    }
    return {};
}

}  // namespace ferz
