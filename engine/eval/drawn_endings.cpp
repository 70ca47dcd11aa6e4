#include "eval/drawn_endings.hpp"

#include <algorithm>

#include "rules/attacks.hpp"

namespace ferz {
namespace {

/// The part of an advantage that counts, in 64ths.
enum WinningShare : int {
    DeadDraw = 0,
    BookDraw = 6,
    UsualDraw = 12,
    OftenDrawn = 28,
    WholeAdvantage = 64
};

Bitboard with_colour_of(Square square) {
    return contains(dark_squares, square) ? dark_squares : ~dark_squares;
}

Bitboard ranks_past(Square square) {
    return all_squares << 8 * rank_of(square) << 8;
}

Bitboard files_around(Square square) {
    const Bitboard file = file_squares(file_of(square));
    return file | step_west(file) | step_east(file);
}

/// From 0 for a rook's pawn to 3 for a centre pawn.
int files_from_edge(Square square) {
    return std::min(file_of(square), 7 - file_of(square));
}

/// One side's men, on a board that is turned so that the attacker plays up it.
struct Army {
    Army(const Position& position, Color side, Color attacker) {
        const auto turned = [&](PieceType type) {
            const Bitboard set = position.pieces(side, type);
            return attacker == White ? set : __builtin_bswap64(set);
        };
        king = first_square(turned(King));
        pawns = turned(Pawn);
        knights = turned(Knight);
        bishops = turned(Bishop);
        rooks = turned(Rook);
        queens = turned(Queen);
        force = 3 * count(knights | bishops) + 5 * count(rooks) + 9 * count(queens);
    }

    Bitboard officers() const { return knights | bishops | rooks | queens; }
    bool has_just_one(Bitboard kind) const { return officers() == kind && count(kind) == 1; }
    bool has_bishop_pair() const {
        return (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
    }

    Square king = A1;
    Bitboard pawns = 0;
    Bitboard knights = 0;
    Bitboard bishops = 0;
    Bitboard rooks = 0;
    Bitboard queens = 0;
    /// The officers' worth in pawns.
    int force = 0;
};

/// The rook shuttles between squares that its pawn guards, and the enemy king never gets past it.
bool is_rook_fortress(const Army& attacker, const Army& defender) {
    const Square rook = first_square(defender.rooks);
    const Bitboard guards =
        defender.pawns & pawn_attacks(White, rook) & king_attacks(defender.king);
    if (guards == 0 || rank_of(attacker.king) >= rank_of(rook)) {
        return false;
    }
    // Any other pawn leaves the queen room behind it.
    const Square pawn = first_square(guards);
    const bool is_fit =
        files_from_edge(pawn) == 1 || (rank_of(pawn) == 6 && files_from_edge(pawn) > 1);
    return is_fit && rank_of(defender.king) >= rank_of(pawn);
}

int share_of_lone_queen(const Army& attacker, const Army& defender) {
    if (defender.has_just_one(defender.rooks)) {
        return is_rook_fortress(attacker, defender) ? BookDraw : WholeAdvantage;
    }
    const bool two_knights =
        defender.officers() == defender.knights && count(defender.knights) == 2;
    return two_knights ? OftenDrawn : defender.force >= 8 ? UsualDraw : WholeAdvantage;
}

int share_without_pawns(const Army& attacker, const Army& defender) {
    if (attacker.force <= 3) {
        return DeadDraw;
    }
    if (attacker.officers() == attacker.knights && count(attacker.knights) == 2) {
        // They mate only where the defender has a pawn to move, and so is not stalemated.
        return defender.pawns != 0 && defender.force == 0 ? UsualDraw : DeadDraw;
    }
    if (attacker.has_just_one(attacker.queens)) {
        return share_of_lone_queen(attacker, defender);
    }
    // With more pieces on the board, one extra is enough for a mating attack.
    if (attacker.force - defender.force > 3 || count(attacker.officers()) > 2) {
        return WholeAdvantage;
    }
    if (defender.has_just_one(defender.knights)) {
        if (attacker.has_bishop_pair()) {
            return WholeAdvantage;
        }
        // A knight that strays from its king can be hunted down.
        if (square_distance(first_square(defender.knights), defender.king) > 2) {
            return OftenDrawn;
        }
    }
    return attacker.force <= 6 ? BookDraw : UsualDraw;
}

/// Nothing can drive the king from the corner that the rook's pawns must reach.
bool is_corner_fortress(const Army& attacker, const Army& defender) {
    const Square front = last_square(attacker.pawns);
    const Square corner = make_square(file_of(front), 7);
    const Bitboard file = file_squares(file_of(front));
    // In front of the pawns counts too: past its last ply, the search makes the king capture.
    const bool is_in_time = square_distance(defender.king, corner) <= 1 ||
                            contains(file & ranks_past(front), defender.king);
    if (files_from_edge(front) != 0 || (attacker.pawns & ~file) != 0 || !is_in_time) {
        return false;
    }
    // The defender may be forced to offer a knight's pawn, which takes ours off the edge.
    if ((defender.pawns & files_around(front) & ~file & ranks_past(first_square(attacker.pawns))) !=
        0) {
        return false;
    }
    return attacker.officers() == (attacker.bishops & ~with_colour_of(corner));
}

/// A wing pawn on the sixth rank, blocked by a pawn whose king has two squares to shuttle between.
bool is_blocked_pawn_fortress(const Army& attacker, const Army& defender) {
    const Square front = last_square(attacker.pawns);
    const Square blocker = offset(front, forward(White));
    return attacker.has_just_one(attacker.bishops) &&
           (attacker.pawns & ~file_squares(file_of(front))) == 0 && rank_of(front) == 5 &&
           files_from_edge(front) <= 1 && defender.pawns == bit(blocker) &&
           rank_of(defender.king) == 7 && square_distance(defender.king, blocker) <= 2 &&
           files_from_edge(defender.king) <= 2;
}

int share_with_opposite_bishops(const Army& attacker, const Army& defender) {
    Bitboard passers = 0;
    for (const Square pawn : Squares(attacker.pawns)) {
        const Bitboard foes = defender.pawns & files_around(pawn) & ranks_past(pawn);
        passers |= foes == 0 ? bit(make_square(file_of(pawn), 0)) : 0;
    }
    // The king stops one passed pawn and the bishop another, only if they are close enough to help.
    if (several(passers) && last_square(passers) - first_square(passers) > 2) {
        return WholeAdvantage;
    }
    const int extra_pawns = count(attacker.pawns) - count(defender.pawns);
    if (!several(attacker.pawns)) {
        return BookDraw;
    }
    // The bishop gives itself for both, unless they reach the sixth rank together.
    const Square front = last_square(attacker.pawns);
    if (count(attacker.pawns) == 2 && rank_of(first_square(attacker.pawns)) <= 4 &&
        contains(files_around(front) & ranks_past(front), defender.king)) {
        return UsualDraw;
    }
    return extra_pawns <= 1 && !several(passers) ? UsualDraw
           : extra_pawns <= 2                    ? OftenDrawn
                                                 : WholeAdvantage;
}

/// Philidor's defence: the rook holds the sixth rank until the pawn steps on it, and then checks
/// from behind. Against a wing pawn even a passive rook will do.
int share_of_rook_and_pawn(const Army& attacker, const Army& defender) {
    const Square pawn = first_square(attacker.pawns);
    if (files_from_edge(pawn) <= 1 || (rank_of(pawn) <= 4 && rank_of(attacker.king) <= 4)) {
        return BookDraw;
    }
    const bool can_check_from_behind = rank_of(first_square(defender.rooks)) <= 2;
    if (rank_of(attacker.king) <= 4 && rank_of(pawn) == 5) {
        return can_check_from_behind ? BookDraw : OftenDrawn;
    }
    return rank_of(pawn) <= 4 ? OftenDrawn : WholeAdvantage;
}

/// For a last pawn, with a piece each, and the defending king in its way.
int share_of_stopped_pawn(const Army& attacker, const Army& defender) {
    if (attacker.rooks != 0 && defender.rooks != 0) {
        return share_of_rook_and_pawn(attacker, defender);
    }
    if (attacker.force > defender.force) {
        return WholeAdvantage;
    }
    const bool cannot_be_dislodged =
        file_of(defender.king) == file_of(first_square(attacker.pawns)) && attacker.bishops != 0 &&
        (attacker.bishops & with_colour_of(defender.king)) == 0;
    return cannot_be_dislodged ? DeadDraw : UsualDraw;
}

int winning_share(const Army& attacker, const Army& defender) {
    if (attacker.pawns == 0) {
        return share_without_pawns(attacker, defender);
    }
    if (is_corner_fortress(attacker, defender)) {
        return DeadDraw;
    }
    if (is_blocked_pawn_fortress(attacker, defender)) {
        return BookDraw;
    }
    if (count(attacker.officers()) != 1 || count(defender.officers()) != 1) {
        return WholeAdvantage;
    }
    const Square pawn = first_square(attacker.pawns);
    if (!several(attacker.pawns) &&
        contains(files_around(pawn) & ranks_past(pawn), defender.king)) {
        return share_of_stopped_pawn(attacker, defender);
    }
    const bool opposite_bishops =
        count((attacker.bishops | defender.bishops) & dark_squares) == 1 && attacker.bishops != 0 &&
        defender.bishops != 0;
    return opposite_bishops ? share_with_opposite_bishops(attacker, defender) : WholeAdvantage;
}

}  // namespace

Score allowing_for_drawn_endings(const Position& position, Score score) {
    constexpr int most_kings_and_officers = 6;
    if (count(position.occupied() & ~position.pieces(Pawn)) > most_kings_and_officers) {
        return score;
    }
    const Color attacker = score > 0 ? position.side_to_move() : ~position.side_to_move();
    const int share =
        winning_share({position, attacker, attacker}, {position, ~attacker, attacker});
    return score * share / WholeAdvantage;
}

Score allowing_for_fifty_moves(const Position& position, Score score) {
    constexpr int last_ply = 100;
    const int plies = std::min(position.halfmove_clock(), last_ply);
    // A parabola, from 1 with a slope of a third of the straight line's, to 0.
    const int left = (last_ply - plies) * (3 * last_ply + 2 * plies);
    return score * left / (3 * last_ply * last_ply);
}

}  // namespace ferz
