#pragma once

#include "rules/bitboard.hpp"

namespace ferz {

/// One of the eight ways to mirror or turn the board: flips first, and then the swap of files and
/// ranks.
struct BoardSymmetry {
    static constexpr int files = 7;
    static constexpr int ranks = 56;

    /// `files`, `ranks`, both or neither.
    int flips = 0;
    bool transposes = false;

    Square of(Square square) const {
        const auto flipped = static_cast<Square>(square ^ flips);
        return transposes ? make_square(rank_of(flipped), file_of(flipped)) : flipped;
    }
    Bitboard of_set(Bitboard set) const { return transposed(flipped(set)); }
    Bitboard undone(Bitboard set) const { return flipped(transposed(set)); }

private:
    /// Swaps the bits of `mask` with those `distance` places higher.
    static Bitboard swapped(Bitboard set, Bitboard mask, int distance) {
        const Bitboard differing = (set ^ set >> distance) & mask;
        return set ^ differing ^ differing << distance;
    }

    Bitboard flipped(Bitboard set) const {
        if ((flips & files) != 0) {
            set = swapped(set, 0x5555555555555555, 1);
            set = swapped(set, 0x3333333333333333, 2);
            set = swapped(set, 0x0F0F0F0F0F0F0F0F, 4);
        }
        return (flips & ranks) != 0 ? __builtin_bswap64(set) : set;
    }

    Bitboard transposed(Bitboard set) const {
        if (transposes) {
            set = swapped(set, 0x00AA00AA00AA00AA, 7);
            set = swapped(set, 0x0000CCCC0000CCCC, 14);
            set = swapped(set, 0x00000000F0F0F0F0, 28);
        }
        return set;
    }
};

}  // namespace ferz
