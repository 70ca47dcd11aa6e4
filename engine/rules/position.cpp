#include "rules/position.hpp"

#include "rules/zobrist.hpp"

namespace ferz {

Position::Position() : Position(standard_setup()) {}

Position::Position(const Setup& setup)
    : castling_rooks_(setup.castling_rooks),
      halfmove_clock_(setup.halfmove_clock),
      ply_(2 * (setup.fullmove_number - 1) + setup.side_to_move),
      side_to_move_(setup.side_to_move),
      variant_(setup.variant) {
    for (const Square square : Squares(all_squares)) {
        if (setup.placement[square] != NoPiece) {
            put(setup.placement[square], square);
        }
    }
    for (const Square rook : Squares(castling_rooks_)) {
        key_ ^= zobrist.castling_rook[rook];
    }
    key_ ^= side_to_move_ == Black ? zobrist.black_to_move : 0;
    find_checks_and_pins();
}

Position Position::chess960(int number) {
    return Position(chess960_setup(number));
}

Setup Position::setup() const {
    return {placement_,      side_to_move_,     castling_rooks_, passed_square_,
            halfmove_clock_, fullmove_number(), variant_};
}

Bitboard Position::en_passant_capturers() const {
    if (passed_square_ == NoSquare) {
        return 0;
    }
    const Color us = side_to_move_;
    const Bitboard victim = bit(offset(passed_square_, -forward(us)));
    Bitboard capturers = 0;
    for (const Square from : Squares(pawn_attacks(~us, passed_square_) & pieces(us, Pawn))) {
        // Two pawns leave one rank at once, so the usual test for a pin is not enough.
        const Bitboard blockers = (occupied() ^ bit(from) ^ victim) | bit(passed_square_);
        if ((attackers_to(king_square(us), blockers) & pieces(~us) & ~victim) == 0) {
            capturers |= bit(from);
        }
    }
    return capturers;
}

[[gnu::flatten]] void Position::play(Move move) {
    if (can_take_en_passant_) {
        key_ ^= zobrist.en_passant_file[file_of(passed_square_)];
    }
    passed_square_ = NoSquare;
    can_take_en_passant_ = false;
    ++halfmove_clock_;
    ++ply_;

    const Color mover = side_to_move_;
    const bool double_step =
        type_of(piece_on(move.from())) == Pawn && (move.from() ^ move.to()) == 16;
    if (!move.is_null()) {
        move_pieces(move);
    }
    side_to_move_ = ~mover;
    key_ ^= zobrist.black_to_move;
    find_checks_and_pins();
    if (double_step) {
        set_passed_square(offset(move.from(), forward(mover)));
    }
}

void Position::move_pieces(Move move) {
    const Color us = side_to_move_;
    const Square from = move.from();
    const Square to = move.to();
    const Piece piece = piece_on(from);

    drop_castling_rights(type_of(piece) == King ? back_rank(us) | bit(to) : bit(from) | bit(to));
    if (move.is_castling()) {
        remove(from);
        remove(to);
        put(piece, move.destination());
        put(make_piece(us, Rook), move.rook_destination());
        return;
    }
    if (piece_on(to) != NoPiece) {
        remove(to);
        halfmove_clock_ = 0;
    } else if (move.kind() == MoveKind::EnPassant) {
        remove(offset(to, -forward(us)));
    }
    toggle(piece, bit(from) | bit(to), zobrist.piece[piece][from] ^ zobrist.piece[piece][to]);
    placement_[from] = NoPiece;
    placement_[to] = piece;
    halfmove_clock_ = type_of(piece) == Pawn ? 0 : halfmove_clock_;
    if (move.kind() == MoveKind::Promotion) {
        remove(to);
        put(make_piece(us, move.promotion()), to);
    }
}

void Position::toggle(Piece piece, Bitboard squares, Key key) {
    by_type_[type_of(piece)] ^= squares;
    by_color_[color_of(piece)] ^= squares;
    const Key if_pawn = type_of(piece) == Pawn ? key : 0;
    key_ ^= key;
    pawn_key_ ^= if_pawn;
    officer_keys_[color_of(piece)] ^= key ^ if_pawn;
}

void Position::put(Piece piece, Square square) {
    toggle(piece, bit(square), zobrist.piece[piece][square]);
    placement_[square] = piece;
}

void Position::remove(Square square) {
    const Piece piece = placement_[square];
    toggle(piece, bit(square), zobrist.piece[piece][square]);
    placement_[square] = NoPiece;
}

void Position::drop_castling_rights(Bitboard rooks) {
    for (const Square rook : Squares(castling_rooks_ & rooks)) {
        key_ ^= zobrist.castling_rook[rook];
    }
    castling_rooks_ &= ~rooks;
}

void Position::set_passed_square(Square square) {
    passed_square_ = square;
    can_take_en_passant_ = en_passant_capturers() != 0;
    if (can_take_en_passant_) {
        key_ ^= zobrist.en_passant_file[file_of(square)];
    }
}

void Position::find_checks_and_pins() {
    const Color us = side_to_move_;
    const Square king = king_square(us);
    const Bitboard enemies = pieces(~us);
    Bitboard checkers = enemies & ((pawn_attacks(us, king) & pieces(Pawn)) |
                                   (knight_attacks(king) & pieces(Knight)));
    Bitboard pinned = 0;
    const Bitboard aimed =
        enemies & ((diagonals(king) & diagonal_sliders()) | (straights(king) & straight_sliders()));
    for (const Square slider : Squares(aimed)) {
        const Bitboard shields = between(king, slider) & occupied();
        checkers |= shields == 0 ? bit(slider) : 0;
        pinned |= several(shields) ? 0 : shields;
    }
    checkers_ = checkers;
    pinned_ = pinned & pieces(us);
}

}  // namespace ferz
