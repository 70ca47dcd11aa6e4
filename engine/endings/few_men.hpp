#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace ferz {

/// Ferz solves the endings with this many men or fewer, kings included.
inline constexpr int most_solved_men = 4;

/// What stands on the board besides the kings. NoPiece fills the places that are not needed.
struct EndingMaterial {
    std::array<Piece, 2> pieces{NoPiece, NoPiece};

    int men() const { return 2 + int{pieces[0] != NoPiece} + int{pieces[1] != NoPiece}; }
    /// Whether Black has the strongest piece, so that its table has the colours swapped.
    bool favours_black() const;
    /// As its table has it: the strongest piece is White's, and pawns come first.
    EndingMaterial in_table_form() const;
    /// What one capture or promotion, or both in one move, can make of it, in table form.
    std::vector<EndingMaterial> successors() const;
    /// Such as "KRvKP".
    std::string name() const;

    bool operator==(const EndingMaterial&) const = default;
};

/// Each material that has a table, in table form.
std::vector<EndingMaterial> all_ending_materials();

/// Where the men of a small ending stand.
struct FewMen {
    EndingMaterial material;
    std::array<Square, 2> squares{A1, A1};
    std::array<Square, 2> kings{A1, A1};

    /// The position must have no more than `most_solved_men`.
    static FewMen of(const Position& position);

    /// The men that stand in the way, but for Black's king.
    Bitboard blockers() const {
        return bit(kings[White]) | (material.pieces[0] != NoPiece ? bit(squares[0]) : 0) |
               (material.pieces[1] != NoPiece ? bit(squares[1]) : 0);
    }
    /// The squares of Black's king on which `side` is in check from a man other than a king.
    Bitboard checks(Color side) const;
    /// The squares of Black's king that make a lawful position with `side` to move.
    Bitboard lawful(Color side) const;
};

}  // namespace ferz
