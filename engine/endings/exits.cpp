#include "endings/exits.hpp"

#include <algorithm>

namespace ferz {

Exits::Exits(const FewMen& men, Color mover, std::span<const SharedTable> tables)
    : men_(men), mover_(mover), tables_(tables) {
    best_.fill(lost_in(0));
    for (int slot = 0; slot < men.material.men() - 2; ++slot) {
        const Piece piece = men.material.pieces[slot];
        if (color_of(piece) != mover) {
            add_captures(slot);
        } else if (type_of(piece) == Pawn) {
            add_pawn_steps(slot);
        }
    }
}

void Exits::add_captures(int victim) {
    const Square target = men_.squares[victim];
    FewMen next = men_;
    next.material.pieces[victim] = NoPiece;

    const int slot = 1 - victim;
    const Piece piece = men_.material.pieces[slot];
    if (piece != NoPiece && color_of(piece) == mover_ &&
        contains(attacks(piece, men_.squares[slot], men_.blockers()), target)) {
        FewMen taken = next;
        taken.squares[slot] = target;
        add_arrival(taken, slot, ~between(men_.squares[slot], target));
    }

    next.kings[mover_] = target;
    if (mover_ == White && contains(king_attacks(target), men_.kings[White])) {
        add_move(next, all_squares);
    } else if (mover_ == Black && contains(next.lawful(White), target)) {
        TableRow same;
        same.fill(table_for(next).value(next, White));
        add_values(same, king_attacks(target));
    }
}

void Exits::add_pawn_steps(int pawn) {
    const Square from = men_.squares[pawn];
    const Square ahead = offset(from, forward(mover_));
    if (contains(men_.blockers(), ahead)) {
        return;
    }
    FewMen next = men_;
    next.squares[pawn] = ahead;
    add_arrival(next, pawn, all_squares);
    if (relative_rank(mover_, from) == 1) {
        next.squares[pawn] = offset(ahead, forward(mover_));
        add_double_step(next, pawn, ~bit(ahead));
    }
}

void Exits::add_arrival(FewMen next, int slot, Bitboard kings) {
    Piece& piece = next.material.pieces[slot];
    if (type_of(piece) != Pawn || relative_rank(mover_, next.squares[slot]) < 7) {
        add_move(next, kings);
        return;
    }
    for (const PieceType type : {Queen, Rook, Bishop, Knight}) {
        piece = make_piece(mover_, type);
        add_move(next, kings);
    }
}

void Exits::add_double_step(const FewMen& next, int pawn, Bitboard kings) {
    const int foe = 1 - pawn;
    const Square passed = offset(next.squares[pawn], -forward(mover_));
    if (next.material.pieces[foe] != make_piece(~mover_, Pawn) ||
        !contains(pawn_attacks(mover_, passed), next.squares[foe])) {
        add_move(next, kings);
        return;
    }
    FewMen taken = next;
    taken.material.pieces[pawn] = NoPiece;
    taken.squares[foe] = passed;
    const TableRow after_capture = table_for(taken).values(taken, mover_);
    // With four men, en passant is never the only way out of stalemate. So it can only add.
    TableRow replies = table_for(next).values(next, ~mover_);
    for (const Square king : Squares(taken.lawful(mover_))) {
        replies[king] = std::max(replies[king], one_ply_earlier(after_capture[king]));
    }
    add_values(replies, kings & next.lawful(~mover_));
}

void Exits::add_move(const FewMen& next, Bitboard kings) {
    if (const Bitboard legal = kings & next.lawful(~mover_); legal != 0) {
        add_values(table_for(next).values(next, ~mover_), legal);
    }
}

void Exits::add_values(const TableRow& next, Bitboard kings) {
    kings_ |= kings;
    // Most squares are in the set, and whole rows go through vector registers.
    TableRow moves;
    std::ranges::transform(next, moves.begin(), one_ply_earlier);
    for (const Square king : Squares(~kings)) {
        moves[king] = lost_in(0);
    }
    for (std::size_t king = 0; king < moves.size(); ++king) {
        best_[king] = std::max(best_[king], moves[king]);
    }
}

const EndingTable& Exits::table_for(const FewMen& men) const {
    return *find_table(tables_, men.material.in_table_form());
}

}  // namespace ferz
