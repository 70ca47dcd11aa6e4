#include "opponent/appraisal.hpp"

#include <algorithm>
#include <array>

#include "opponent/ending_lore.hpp"
#include "rules/board_geometry.hpp"

namespace ferz {
namespace {

using namespace geometry;

/// A term's worth with all the pieces on the board, and with none.
struct Worth {
    int early = 0;
    int late = 0;

    void add(int early_part, int late_part) {
        early += early_part;
        late += late_part;
    }
};

/// One side's assets.
class SideAppraiser {
public:
    SideAppraiser(const Position& position, Color us)
        : board_(position),
          us_(us),
          own_king_(position.king_square(us)),
          enemy_king_(position.king_square(~us)),
          own_pawns_(position.pieces(us, Pawn)),
          enemy_pawns_(position.pieces(~us, Pawn)) {}

    Worth worth() {
        for (const Square square : Squares(own_pawns_)) {
            weigh_pawn(square);
        }
        weigh_officers();
        weigh_king();
        return worth_;
    }

private:
    void weigh_pawn(Square square) {
        const int rank = relative_rank(us_, square);
        const bool central = file_of(square) == 3 || file_of(square) == 4;
        worth_.add(85 + (central ? 10 * std::min(rank - 1, 2) : 0), 105 + 2 * rank);
        if ((neighbouring_files(square) & own_pawns_) == 0) {
            worth_.add(-10, -12);
        } else if ((pawn_attacks(~us_, square) & own_pawns_) != 0) {
            worth_.add(2 * rank + 2, 2 * rank);
        }
        const Bitboard path = file_squares(file_of(square)) & ranks_ahead(us_, square);
        if ((path & own_pawns_) != 0) {
            worth_.add(-8, -20);
        } else if (is_passed(board_, us_, square)) {
            weigh_passed_pawn(square, path);
        }
    }

    void weigh_passed_pawn(Square square, Bitboard path) {
        constexpr std::array menace_by_rank{0, 1, 1, 3, 6, 10, 16, 0};
        const int rank = relative_rank(us_, square);
        const int menace = menace_by_rank[rank];
        const Square ahead = offset(square, forward(us_));
        const int escort = 2 * std::min(square_distance(enemy_king_, ahead), 5) -
                           std::min(square_distance(own_king_, ahead), 5);
        const bool path_is_clear = (path & board_.occupied()) == 0;
        worth_.add(5 * menace, menace * (4 + escort + 3 * int{path_is_clear}));

        const bool only_a_king_to_outrun = !several(board_.pieces(~us_) & ~enemy_pawns_);
        const int head_start = int{board_.side_to_move() != us_};
        if (only_a_king_to_outrun && path_is_clear &&
            square_distance(enemy_king_, queening_square(us_, square)) - head_start >
                std::min(7 - rank, 5)) {
            worth_.add(0, 350 + 30 * rank);
        }
    }

    void weigh_officers() {
        struct Kind {
            PieceType type;
            Worth worth;
            int usual_moves;
            Worth for_each_move;
            int for_the_centre;
            int against_the_king;
        };
        constexpr std::array<Kind, 4> kinds{{{Knight, {320, 310}, 4, {4, 4}, 7, 2},
                                             {Bishop, {330, 325}, 6, {5, 5}, 2, 2},
                                             {Rook, {460, 550}, 6, {3, 4}, 0, 3},
                                             {Queen, {980, 1000}, 12, {1, 3}, 1, 4}}};
        const Bitboard guarded = attacks_of_pawns(~us_, enemy_pawns_);
        const Bitboard king_ring = king_attacks(enemy_king_);
        int attackers = 0;
        int attack = 0;
        for (const Kind& kind : kinds) {
            for (const Square square : Squares(board_.pieces(us_, kind.type))) {
                const Bitboard reach =
                    attacks(make_piece(us_, kind.type), square, board_.occupied());
                const int moves = count(reach & ~guarded & ~own_pawns_) - kind.usual_moves;
                const int placing = kind.for_the_centre * (3 - distance_from_centre(square));
                worth_.add(kind.worth.early + moves * kind.for_each_move.early + placing,
                           kind.worth.late + moves * kind.for_each_move.late + placing);
                if (contains(guarded, square)) {
                    worth_.add(-35, -25);
                }
                if ((reach & king_ring) != 0) {
                    ++attackers;
                    attack += kind.against_the_king + count(reach & king_ring);
                }
            }
        }
        if (attackers > 1) {
            worth_.add(std::min(attack * attack, 800) / (board_.pieces(us_, Queen) != 0 ? 2 : 6),
                       0);
        }
        weigh_posts();
    }

    void weigh_posts() {
        const Bitboard minors = board_.pieces(us_, Knight) | board_.pieces(us_, Bishop);
        worth_.add(-12 * count(minors & back_rank(us_)), 0);
        if (several(board_.pieces(us_, Bishop))) {
            worth_.add(25, 50);
        }
        for (const Square square : Squares(board_.pieces(us_, Rook))) {
            const Bitboard file = file_squares(file_of(square));
            if ((file & own_pawns_) == 0) {
                worth_.add((file & enemy_pawns_) == 0 ? 30 : 14, 6);
            }
            if (relative_rank(us_, square) == 6) {
                worth_.add(10, 15);
            }
        }
    }

    void weigh_king() {
        constexpr std::array safety_by_file{15, 25, 10, -15, -10, -5, 30, 15};
        const int rank = relative_rank(us_, own_king_);
        worth_.add(safety_by_file[file_of(own_king_)] - 20 * std::min(rank, 4),
                   -10 * distance_from_centre(own_king_));
        const Bitboard next = step_forward(us_, rank_squares(rank_of(own_king_)));
        const int middle = std::clamp(file_of(own_king_), 1, 6);
        for (int file = middle - 1; file <= middle + 1; ++file) {
            const Bitboard shield = file_squares(file) & own_pawns_;
            if ((shield & next) == 0) {
                worth_.add((shield & step_forward(us_, next)) != 0 ? -7 : -22, 0);
            }
        }
        if (const Bitboard pawns = board_.pieces(Pawn)) {
            worth_.add(0, -8 * distance_to_nearest(own_king_, pawns));
        }
    }

    const Position& board_;
    Color us_;
    Square own_king_;
    Square enemy_king_;
    Bitboard own_pawns_;
    Bitboard enemy_pawns_;
    Worth worth_;
};

}  // namespace

Score appraise(const Position& position) {
    constexpr int full_board = 24;
    constexpr int tempo = 10;
    const Color us = position.side_to_move();
    const Worth ours = SideAppraiser(position, us).worth();
    const Worth theirs = SideAppraiser(position, ~us).worth();
    const int phase =
        std::min(count(position.pieces(Knight) | position.pieces(Bishop)) +
                     2 * count(position.pieces(Rook)) + 4 * count(position.pieces(Queen)),
                 full_board);
    const Score lead = ((ours.early - theirs.early + tempo) * phase +
                        (ours.late - theirs.late) * (full_board - phase)) /
                       full_board;
    return lead >= 0 ? with_ending_lore(position, us, lead)
                     : -with_ending_lore(position, ~us, -lead);
}

}  // namespace ferz
