#include <algorithm>
#include <optional>

#include "rules/position.hpp"

namespace ferz {
namespace {

/// Where each piece stands in a setup.
class Armies {
public:
    explicit Armies(const Setup& setup) {
        for (int square = 0; square < 64; ++square) {
            squares_[std::min(setup.placement[square], NoPiece)] |= Bitboard{1} << square;
        }
    }

    Bitboard of(Color color, PieceType type) const { return squares_[make_piece(color, type)]; }

private:
    std::array<Bitboard, NoPiece + 1> squares_{};
};

std::optional<SetupError> check_army(const Armies& armies, Color color) {
    const Bitboard kings = armies.of(color, King);
    if (count(kings) != 1) {
        return SetupError{kings == 0 ? SetupProblem::NoKing : SetupProblem::SeveralKings, color,
                          kings};
    }
    const Bitboard pawns = armies.of(color, Pawn);
    if (const Bitboard stranded = pawns & (back_rank(White) | back_rank(Black)); stranded != 0) {
        return SetupError{SetupProblem::PawnOnBackRank, color, stranded};
    }
    if (count(pawns) > 8) {
        return SetupError{SetupProblem::TooManyPawns, color, pawns};
    }
    int promoted = 0;
    Bitboard surplus = 0;
    for (const PieceType type : {Knight, Bishop, Rook, Queen}) {
        const Bitboard found = armies.of(color, type);
        if (const int extra = count(found) - (type == Queen ? 1 : 2); extra > 0) {
            promoted += extra;
            surplus |= found;
        }
    }
    if (count(pawns) + promoted > 8) {
        return SetupError{SetupProblem::TooManyPieces, color, surplus};
    }
    return std::nullopt;
}

std::optional<SetupError> check_checks(const Position& position) {
    const Color us = position.side_to_move();
    if (square_distance(position.king_square(White), position.king_square(Black)) == 1) {
        return SetupError{SetupProblem::KingsTouch, us, position.pieces(King)};
    }
    if (const Bitboard attackers = position.attackers(us, position.king_square(~us));
        attackers != 0) {
        return SetupError{SetupProblem::WaitingSideInCheck, ~us, attackers};
    }
    const Bitboard checkers = position.checkers();
    if (!several(checkers)) {
        return std::nullopt;
    }
    // In a double check one piece was uncovered, so it slides, and on another line than its mate.
    const bool has_slider =
        (checkers & (position.diagonal_sliders() | position.straight_sliders())) != 0;
    const bool in_line = contains(line_through(first_square(checkers), last_square(checkers)),
                                  position.king_square(us));
    if (count(checkers) > 2 || !has_slider || in_line) {
        return SetupError{SetupProblem::ImpossibleCheck, us, checkers};
    }
    return std::nullopt;
}

Bitboard supported_castling_rooks(const Setup& setup, const Armies& armies, Color color) {
    const Square king = first_square(armies.of(color, King));
    const Bitboard rooks = setup.castling_rooks & armies.of(color, Rook) & back_rank(color);
    if (setup.variant == Variant::Standard) {
        return king == relative_square(color, E1) ? rooks & (file_squares(0) | file_squares(7)) : 0;
    }
    if (!contains(back_rank(color), king)) {
        return 0;
    }
    const Bitboard queenside = rooks & (bit(king) - 1);
    const Bitboard kingside = rooks & ~queenside;
    return (queenside != 0 ? bit(first_square(queenside)) : 0) |
           (kingside != 0 ? bit(last_square(kingside)) : 0);
}

bool could_have_double_stepped(const Position& position, Square passed) {
    const Color us = position.side_to_move();
    if (passed == NoSquare || relative_rank(us, passed) != 5) {
        return false;
    }
    const Square origin = offset(passed, forward(us));
    const Square pawn = offset(passed, -forward(us));
    if (position.piece_on(pawn) != make_piece(~us, Pawn) ||
        (position.occupied() & (bit(passed) | bit(origin))) != 0) {
        return false;
    }
    // Before the step it was the other side's turn, so our king stood in no check.
    const Bitboard blockers_before = position.occupied() ^ bit(pawn) ^ bit(origin);
    return (position.attackers_to(position.king_square(us), blockers_before) &
            position.pieces(~us) & ~bit(pawn)) == 0;
}

}  // namespace

tl::expected<Position, SetupError> Position::from_setup(const Setup& setup) {
    const Armies armies(setup);
    for (const Color color : colors) {
        if (const auto error = check_army(armies, color)) {
            return tl::unexpected(*error);
        }
    }
    Setup supported = setup;
    supported.castling_rooks = supported_castling_rooks(setup, armies, White) |
                               supported_castling_rooks(setup, armies, Black);
    supported.halfmove_clock = std::max(setup.halfmove_clock, 0);
    supported.fullmove_number = std::max(setup.fullmove_number, 1);
    Position position(supported);
    if (const auto error = check_checks(position)) {
        return tl::unexpected(*error);
    }
    if (could_have_double_stepped(position, setup.passed_square)) {
        position.set_passed_square(setup.passed_square);
    }
    return position;
}

}  // namespace ferz
