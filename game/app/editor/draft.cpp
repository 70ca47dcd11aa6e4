#include "app/editor/draft.hpp"

#include <algorithm>

namespace ferz {

Setup Draft::setup() const {
    Setup setup = wanted_;
    Bitboard possible = 0;
    for (const Color side : colors) {
        for (const bool king_side : {true, false}) {
            const Square rook = castling_rook(side, king_side);
            possible |= rook == NoSquare ? 0 : bit(rook);
        }
    }
    setup.castling_rooks &= possible;
    const std::vector<Square> choices = en_passant_choices();
    if (std::find(choices.begin(), choices.end(), setup.passed_square) == choices.end()) {
        setup.passed_square = NoSquare;
    }
    return setup;
}

void Draft::put(Square square, Piece piece) {
    const bool again = wanted_.placement[square] == piece;
    if (type_of(piece) == King) {
        std::replace(wanted_.placement.begin(), wanted_.placement.end(), piece, NoPiece);
    }
    wanted_.placement[square] = again ? NoPiece : piece;
    forget_history();
}

void Draft::move(Square from, Square to) {
    const Piece piece = wanted_.placement[from];
    if (from == to || piece == NoPiece) {
        return;
    }
    wanted_.placement[from] = NoPiece;
    if (to != NoSquare) {
        wanted_.placement[to] = piece;
    }
    forget_history();
}

void Draft::clear() {
    wanted_ = {.side_to_move = wanted_.side_to_move, .variant = wanted_.variant};
}

void Draft::set_side_to_move(Color side) {
    wanted_.side_to_move = side;
    forget_history();
}

Square Draft::castling_rook(Color side, bool king_side) const {
    const auto holds = [&](int file, PieceType type) {
        return wanted_.placement[relative_square(side, make_square(file, 0))] ==
               make_piece(side, type);
    };
    const bool standard = wanted_.variant == Variant::Standard;
    const int corner = king_side ? 7 : 0;
    // From the corner inward to the king: the outermost rook, unless an inner one has the right.
    Square rook = NoSquare;
    for (int file = corner; on_board(file, 0); file += king_side ? -1 : 1) {
        const Square square = relative_square(side, make_square(file, 0));
        if (holds(file, King)) {
            return !standard || file == file_of(E1) ? rook : NoSquare;
        }
        if (holds(file, Rook) && (!standard || file == corner) &&
            (rook == NoSquare || contains(wanted_.castling_rooks, square))) {
            rook = square;
        }
    }
    return NoSquare;
}

void Draft::allow_castling(Square rook, bool allowed) {
    wanted_.castling_rooks = (wanted_.castling_rooks & ~bit(rook)) | (allowed ? bit(rook) : 0);
}

std::vector<Square> Draft::en_passant_choices() const {
    std::vector<Square> choices;
    Setup trial = wanted_;
    for (int file = 0; file < 8; ++file) {
        trial.passed_square = relative_square(trial.side_to_move, make_square(file, 5));
        const auto position = Position::from_setup(trial);
        if (position && position->en_passant_square() != NoSquare) {
            choices.push_back(trial.passed_square);
        }
    }
    return choices;
}

void Draft::forget_history() {
    wanted_.halfmove_clock = 0;
    wanted_.fullmove_number = 1;
}

}  // namespace ferz
