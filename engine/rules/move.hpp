#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "rules/types.hpp"

namespace ferz {

enum class MoveKind : std::uint8_t { Normal, Promotion, EnPassant, Castling };

/// A move in 16 bits. Castling goes from the king to its rook, which also suits Chess960.
/// `Move{}` is no move.
class Move {
public:
    Move() = default;
    constexpr Move(Square from, Square to, MoveKind kind = MoveKind::Normal)
        : bits_(static_cast<std::uint16_t>(from | to << 6 | static_cast<int>(kind) << 12)) {}

    static constexpr Move promoting(Square from, Square to, PieceType type) {
        return from_bits(static_cast<std::uint16_t>(Move(from, to, MoveKind::Promotion).bits_ |
                                                    (type - Knight) << 14));
    }
    /// Passing the turn: never legal, but annotators and the search use it.
    static constexpr Move null() { return {B1, B1}; }
    static constexpr Move from_bits(std::uint16_t bits) {
        Move move{};
        move.bits_ = bits;
        return move;
    }

    constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    constexpr Square to() const { return static_cast<Square>(bits_ >> 6 & 63); }
    constexpr MoveKind kind() const { return static_cast<MoveKind>(bits_ >> 12 & 3); }
    /// NoPieceType unless the move promotes.
    constexpr PieceType promotion() const {
        return kind() == MoveKind::Promotion ? static_cast<PieceType>(Knight + (bits_ >> 14))
                                             : NoPieceType;
    }
    constexpr bool is_castling() const { return kind() == MoveKind::Castling; }
    constexpr bool is_null() const { return *this == null(); }
    /// Where the moving piece ends: `to()`, except for a castling king.
    constexpr Square destination() const {
        return is_castling() ? make_square(to() > from() ? 6 : 2, rank_of(from())) : to();
    }
    /// Where the rook ends in castling.
    constexpr Square rook_destination() const {
        return make_square(to() > from() ? 5 : 3, rank_of(from()));
    }
    constexpr std::uint16_t bits() const { return bits_; }

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    // Left uninitialised so that a MoveList costs nothing to create.
    std::uint16_t bits_;
};

/// Room for the moves of any position, on the stack.
class MoveList {
public:
    static constexpr std::size_t capacity = 256;

    void push_back(Move move) {
        assert(size_ < capacity);
        moves_[size_++] = move;
    }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
    Move operator[](std::size_t index) const { return moves_[index]; }
    Move& operator[](std::size_t index) { return moves_[index]; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }

private:
    std::array<Move, capacity> moves_;
    std::size_t size_ = 0;
};

}  // namespace ferz
