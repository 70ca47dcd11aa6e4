#pragma once

#include <vector>

#include "rules/position.hpp"

namespace ferz {

/// A position being set up by hand. It may be unplayable, but never claims a right to castle or to
/// capture en passant that its pieces could not have.
class Draft {
public:
    explicit Draft(const Setup& setup = standard_setup()) : wanted_(setup) {}

    /// With only the rights that the pieces allow.
    Setup setup() const;
    tl::expected<Position, SetupError> position() const { return Position::from_setup(setup()); }

    /// The same piece again, or NoPiece, empties the square. A side's king is moved, not doubled.
    void put(Square square, Piece piece);
    /// To NoSquare takes the piece off.
    void move(Square from, Square to);
    void clear();

    void set_side_to_move(Color side);
    void set_variant(Variant variant) { wanted_.variant = variant; }

    /// The rook that could castle on this wing, or NoSquare.
    Square castling_rook(Color side, bool king_side) const;
    void allow_castling(Square rook, bool allowed);

    /// The squares on which the side to move could capture en passant, had a pawn just passed.
    std::vector<Square> en_passant_choices() const;
    void set_passed_square(Square square) { wanted_.passed_square = square; }

private:
    void forget_history();

    /// Rights are remembered while a king or rook is away, and return with it.
    Setup wanted_;
};

}  // namespace ferz
