#pragma once

#include <tl/expected.hpp>

#include "rules/attacks.hpp"
#include "rules/move.hpp"
#include "rules/setup.hpp"

namespace ferz {

/// A lawful position. It is a small value: to take a move back, keep the earlier copy.
class Position {
public:
    /// The standard start.
    Position();

    /// Castling rights and a passed square that the board cannot support are dropped.
    static tl::expected<Position, SetupError> from_setup(const Setup& setup);
    static Position start() { return {}; }
    static Position chess960(int number);
    Setup setup() const;

    Piece piece_on(Square square) const { return placement_[square]; }
    const Placement& placement() const { return placement_; }
    Bitboard occupied() const { return by_color_[White] | by_color_[Black]; }
    Bitboard pieces(Color color) const { return by_color_[color]; }
    Bitboard pieces(PieceType type) const { return by_type_[type]; }
    Bitboard pieces(Color color, PieceType type) const { return by_color_[color] & by_type_[type]; }
    Bitboard diagonal_sliders() const { return by_type_[Bishop] | by_type_[Queen]; }
    Bitboard straight_sliders() const { return by_type_[Rook] | by_type_[Queen]; }
    Square king_square(Color color) const { return first_square(pieces(color, King)); }

    Color side_to_move() const { return side_to_move_; }
    Variant variant() const { return variant_; }
    /// The rooks that may still castle.
    Bitboard castling_rooks() const { return castling_rooks_; }
    /// The square that a pawn passed over on the last move, or NoSquare.
    Square passed_square() const { return passed_square_; }
    /// The passed square where a capture on it is legal, or NoSquare.
    Square en_passant_square() const { return can_take_en_passant_ ? passed_square_ : NoSquare; }
    /// Plies since the last capture or pawn move.
    int halfmove_clock() const { return halfmove_clock_; }
    int fullmove_number() const { return ply_ / 2 + 1; }
    /// Plies since White's move number 1.
    int ply() const { return ply_; }

    /// Equal for positions that count as the same in a repetition.
    Key key() const { return key_; }
    Key pawn_key() const { return pawn_key_; }
    /// The hash of one side's pieces other than pawns.
    Key officer_key(Color color) const { return officer_keys_[color]; }

    /// The pieces that give check to the side to move.
    Bitboard checkers() const { return checkers_; }
    bool in_check() const { return checkers_ != 0; }
    /// The pieces of the side to move that alone shield its king from a slider.
    Bitboard pinned() const { return pinned_; }
    /// The attackers of both colours, with `blockers` standing in for the occupied squares.
    Bitboard attackers_to(Square square, Bitboard blockers) const;
    Bitboard attackers(Color color, Square square) const {
        return attackers_to(square, occupied()) & pieces(color);
    }
    /// Every square that `color` attacks, with `blockers` standing in for the occupied squares.
    /// Knights and sliders that stand outside `from` are left out.
    Bitboard attacked_by(Color color, Bitboard blockers, const AttackSources& from = {}) const;
    /// The pawns that may lawfully capture on the passed square.
    Bitboard en_passant_capturers() const;

    /// What a legal move takes, or NoPieceType.
    PieceType captured_by(Move move) const;
    bool is_capture(Move move) const { return captured_by(move) != NoPieceType; }

    /// Plays a legal move, or `Move::null()` when not in check.
    void play(Move move);
    Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Setup& setup);

    /// `key` is that of the piece on all of the squares.
    void toggle(Piece piece, Bitboard squares, Key key);
    void put(Piece piece, Square square);
    void remove(Square square);
    void move_pieces(Move move);
    void drop_castling_rights(Bitboard rooks);
    void set_passed_square(Square square);
    void find_checks_and_pins();

    std::array<Bitboard, 6> by_type_{};
    std::array<Bitboard, 2> by_color_{};
    Placement placement_ = empty_placement;
    Bitboard castling_rooks_ = 0;
    Bitboard checkers_ = 0;
    Bitboard pinned_ = 0;
    Key key_ = 0;
    Key pawn_key_ = 0;
    std::array<Key, 2> officer_keys_{};
    int halfmove_clock_ = 0;
    int ply_ = 0;
    Color side_to_move_ = White;
    Square passed_square_ = NoSquare;
    bool can_take_en_passant_ = false;
    Variant variant_ = Variant::Standard;
};

inline Bitboard Position::attackers_to(Square square, Bitboard blockers) const {
    return (pawn_attacks(Black, square) & pieces(White, Pawn)) |
           (pawn_attacks(White, square) & pieces(Black, Pawn)) |
           (knight_attacks(square) & pieces(Knight)) | (king_attacks(square) & pieces(King)) |
           (bishop_attacks(square, blockers) & diagonal_sliders()) |
           (rook_attacks(square, blockers) & straight_sliders());
}

inline Bitboard Position::attacked_by(Color color, Bitboard blockers,
                                      const AttackSources& from) const {
    Bitboard attacked =
        attacks_of_pawns(color, pieces(color, Pawn)) | king_attacks(king_square(color));
    for (const Square square : Squares(pieces(color, Knight) & from.knights)) {
        attacked |= knight_attacks(square);
    }
    for (const Square square :
         Squares(pieces(color) & diagonal_sliders() & from.diagonal_sliders)) {
        attacked |= bishop_attacks(square, blockers);
    }
    for (const Square square :
         Squares(pieces(color) & straight_sliders() & from.straight_sliders)) {
        attacked |= rook_attacks(square, blockers);
    }
    return attacked;
}

inline PieceType Position::captured_by(Move move) const {
    if (move.kind() == MoveKind::EnPassant) {
        return Pawn;
    }
    return move.is_castling() || move.is_null() ? NoPieceType : type_of(piece_on(move.to()));
}

}  // namespace ferz
