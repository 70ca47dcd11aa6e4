#include "opponent/ending_lore.hpp"

#include <algorithm>
#include <cstdlib>

#include "endings/probe.hpp"
#include "rules/board_geometry.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

using namespace geometry;

constexpr Score book_win = 500;
/// A drawn ending keeps this small a part of its score, so that the stronger side still tries.
constexpr int drawn_divisor = 8;

/// Grows as the enemy king is driven to where it can be mated, and the own king comes up.
Score hunt_progress(const Position& position, Color strong) {
    const Square hunted = position.king_square(~strong);
    const Score nearness = 16 * (7 - square_distance(position.king_square(strong), hunted));
    const Bitboard bishops = position.pieces(strong, Bishop);
    if (count(position.occupied()) == 4 && bishops != 0 && position.pieces(strong, Knight) != 0) {
        const int file = (bishops & dark_squares) != 0 ? file_of(hunted) : 7 - file_of(hunted);
        return nearness + 90 * std::abs(7 - file - rank_of(hunted));
    }
    return nearness + 20 * distance_from_centre(hunted);
}

/// Pawns on one edge file, with no bishop for the corner, cannot drive a king out of it.
bool corner_holds(const Position& position, Color strong) {
    const Square pawn = first_square(position.pieces(strong, Pawn));
    const Square corner = queening_square(strong, pawn);
    const Bitboard useless =
        (position.pieces(Pawn) & file_squares(file_of(pawn))) | position.pieces(King) |
        (position.pieces(Bishop) & (contains(dark_squares, corner) ? ~dark_squares : dark_squares));
    return distance_from_centre(corner) == 6 && (position.pieces(strong) & ~useless) == 0 &&
           square_distance(position.king_square(~strong), corner) <= 1;
}

/// Rook and pawn against rook. Ranks are counted from the side that has the pawn.
class RookEnding {
public:
    RookEnding(const Position& position, Color strong)
        : pawn_(relative_square(strong, first_square(position.pieces(Pawn)))),
          king_(relative_square(strong, position.king_square(strong))),
          rook_(relative_square(strong, first_square(position.pieces(strong, Rook)))),
          defending_king_(relative_square(strong, position.king_square(~strong))),
          defending_rook_(relative_square(strong, first_square(position.pieces(~strong, Rook)))) {}

    Score score() const {
        const bool blocks =
            files_from_pawn(defending_king_) <= 1 && rank_of(defending_king_) > rank_of(pawn_);
        return blocks ? with_king_in_front() : with_king_away();
    }

private:
    int files_from_pawn(Square square) const { return std::abs(file_of(square) - file_of(pawn_)); }

    /// Whether the defending king stands between the pawn and the nearer edge, which leaves its
    /// rook room to check from the other side.
    bool is_on_short_side() const {
        return (file_of(defending_king_) - file_of(pawn_)) * (2 * file_of(pawn_) - 7) >= 0;
    }

    /// Philidor: the rook bars the sixth rank while it can, and then goes behind the pawn.
    Score with_king_in_front() const {
        constexpr int sixth = 5;
        const bool is_barred =
            rank_of(defending_rook_) == sixth && rank_of(pawn_) < sixth && rank_of(king_) < sixth;
        if (is_barred) {
            return 5;
        }
        const bool is_behind = rank_of(defending_rook_) <= 2;
        const int exposure = is_behind ? 10 * int{files_from_pawn(defending_rook_) != 0} : 35;
        const int danger = rank_of(king_) >= sixth || rank_of(rook_) == sixth ? 2 : 1;
        return 15 + danger * exposure + 40 * int{!is_on_short_side()};
    }

    Score with_king_away() const {
        const int rank = rank_of(pawn_);
        const bool cuts_off =
            (file_of(rook_) - file_of(pawn_)) * (file_of(defending_king_) - file_of(rook_)) > 0;
        const bool holds_by_checks = is_on_short_side() && files_from_pawn(defending_king_) <= 2 &&
                                     rank_of(defending_king_) >= 5 &&
                                     files_from_pawn(defending_rook_) >= 4;
        // Lucena: the rook waits on the fourth rank, to shield the king when it steps out.
        const bool builds_bridge = cuts_off && rank == 6 && rank_of(rook_) == 3;
        const Score score = 100 + 30 * rank + 25 * std::min(files_from_pawn(defending_king_), 3) +
                            30 * int{cuts_off} +
                            (builds_bridge ? 40 + 40 * int{rank_of(king_) < 7} : 0) -
                            15 * std::max(square_distance(king_, pawn_), 2);
        return holds_by_checks ? score / 3 : score;
    }

    Square pawn_;
    Square king_;
    Square rook_;
    Square defending_king_;
    Square defending_rook_;
};

bool has_opposite_bishops_only(const Position& position) {
    const Bitboard bishops = position.pieces(Bishop);
    return officers_worth(position, White) == exchange_values[Bishop] &&
           officers_worth(position, Black) == exchange_values[Bishop] &&
           (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
}

}  // namespace

int officers_worth(const Position& position, Color side) {
    int worth = 0;
    for (const PieceType type : {Knight, Bishop, Rook, Queen}) {
        worth += exchange_values[type] * count(position.pieces(side, type));
    }
    return worth;
}

Score with_ending_lore(const Position& position, Color strong, Score lead) {
    const int defenders = officers_worth(position, ~strong);
    if (defenders > exchange_values[Queen]) {
        return lead;
    }
    const int attackers = officers_worth(position, strong);
    const int men = count(position.occupied());
    const Bitboard pawns = position.pieces(strong, Pawn);
    if (pawns == 0) {
        const bool two_knights =
            attackers == 2 * exchange_values[Knight] && several(position.pieces(strong, Knight));
        if (attackers - defenders <= exchange_values[Bishop] || two_knights) {
            return (lead + hunt_progress(position, strong)) /
                   (attackers < 500 ? 64 : drawn_divisor);
        }
    } else if (men == 3) {
        return EndingProbe().result(position)->outcome != ExactOutcome::Draw
                   ? book_win + 40 * relative_rank(strong, first_square(pawns))
                   : 0;
    } else if (corner_holds(position, strong)) {
        return lead / 64;
    } else if (men == 5 && attackers == exchange_values[Rook] && defenders == attackers) {
        return RookEnding(position, strong).score();
    }
    if (attackers - defenders >= 400 && defenders <= exchange_values[Rook]) {
        return lead + hunt_progress(position, strong) + (defenders == 0 ? book_win : 0);
    }
    return has_opposite_bishops_only(position) ? lead / 2 : lead;
}

}  // namespace ferz
