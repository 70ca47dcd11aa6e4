#include "eval/king_and_pawn.hpp"

namespace ferz {
namespace {

/// The ending solved backwards from promotion, with the pawn White's. For each square of the
/// pawn and of the white king it holds the set of squares on which the black king loses.
class KingAndPawnTable {
public:
    KingAndPawnTable() {
        for (int square = H7; square >= A2; --square) {
            while (extend(static_cast<Square>(square))) {
            }
        }
    }

    bool wins(Color to_move, Square pawn, Square white_king, Square black_king) const {
        return contains(lost_[to_move][pawn][white_king], black_king);
    }

private:
    /// Takes the wins one move further back. False when there are no more.
    bool extend(Square pawn) {
        bool grew = false;
        for (const Square king : Squares(~bit(pawn))) {
            const Bitboard white_to_move = wins_by_moving(pawn, king);
            grew = grew || white_to_move != lost_[White][pawn][king];
            lost_[White][pawn][king] = white_to_move;
            const Bitboard allowed = ~(king_attacks(king) | bit(king) | pawn_attacks(White, pawn));
            // Lost where Black has a move, and none that avoids a lost square.
            lost_[Black][pawn][king] = neighbours(allowed) & ~neighbours(allowed & ~white_to_move) &
                                       open_squares(pawn, king);
        }
        return grew;
    }

    Bitboard wins_by_moving(Square pawn, Square king) const {
        Bitboard lost = 0;
        for (const Square step : Squares(king_attacks(king) & ~bit(pawn))) {
            lost |= lost_[Black][pawn][step];
        }
        const Square ahead = offset(pawn, 8);
        if (ahead != king && rank_of(pawn) == 6) {
            // A new piece that cannot be taken wins: where a queen would stalemate, a rook or a
            // waiting move does not.
            lost |= ~bit(ahead) &
                    (contains(king_attacks(king), ahead) ? all_squares : ~king_attacks(ahead));
        } else if (ahead != king) {
            lost |= lost_[Black][ahead][king];
            lost |= rank_of(pawn) == 1 ? lost_[Black][offset(pawn, 16)][king] & ~bit(ahead) : 0;
        }
        return lost & open_squares(pawn, king);
    }

    static Bitboard open_squares(Square pawn, Square king) {
        return ~(bit(pawn) | bit(king) | king_attacks(king));
    }

    static Bitboard neighbours(Bitboard set) {
        const Bitboard sideways = step_west(set) | step_east(set);
        return sideways | step_forward(White, set | sideways) | step_forward(Black, set | sideways);
    }

    std::array<std::array<std::array<Bitboard, 64>, 64>, 2> lost_{};
};

}  // namespace

bool king_and_pawn_wins(const Position& position) {
    static const KingAndPawnTable table;
    const Square pawn = first_square(position.pieces(Pawn));
    const Color strong = color_of(position.piece_on(pawn));
    return table.wins(position.side_to_move() == strong ? White : Black,
                      relative_square(strong, pawn),
                      relative_square(strong, position.king_square(strong)),
                      relative_square(strong, position.king_square(~strong)));
}

}  // namespace ferz
