#pragma once

#include <span>

#include "endings/table.hpp"

namespace ferz {

/// The captures and pawn moves of one row of a table. They cannot be taken back, so they lead to
/// positions that are solved already.
class Exits {
public:
    /// `tables` must know each position that such a move can lead to.
    Exits(const FewMen& men, Color mover, std::span<const SharedTable> tables);

    /// The squares of Black's king with which the mover has such a move.
    Bitboard kings() const { return kings_; }
    /// The value of the best of them, for one of those squares.
    TableValue best(Square king) const { return best_[king]; }

private:
    void add_captures(int victim);
    void add_pawn_steps(int pawn);
    void add_arrival(FewMen next, int slot, Bitboard kings);
    void add_double_step(const FewMen& next, int pawn, Bitboard kings);
    void add_move(const FewMen& next, Bitboard kings);
    void add_values(const TableRow& next, Bitboard kings);
    const EndingTable& table_for(const FewMen& men) const;

    const FewMen& men_;
    Color mover_;
    std::span<const SharedTable> tables_;
    Bitboard kings_ = 0;
    TableRow best_;
};

}  // namespace ferz
