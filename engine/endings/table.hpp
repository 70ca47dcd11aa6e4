#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "endings/board_symmetry.hpp"
#include "endings/few_men.hpp"
#include "endings/packed_rows.hpp"

namespace ferz {

/// Of all endings of four men, rook against pawn takes the longest.
inline constexpr int longest_mate_of_four_men = 85;
inline constexpr int most_table_plies = 126;

constexpr TableValue won_in(int plies) {
    return static_cast<TableValue>(most_table_plies + 1 - plies);
}

constexpr TableValue lost_in(int plies) {
    return static_cast<TableValue>(-won_in(plies));
}

/// Not for a draw.
constexpr int plies_of(TableValue value) {
    return most_table_plies + 1 - (value < 0 ? -value : value);
}

/// The value of the move that leads to a position of this value.
constexpr TableValue one_ply_earlier(TableValue value) {
    return static_cast<TableValue>(int{value > 0} - int{value < 0} - value);
}

/// What a table counts the plies to.
enum class TableGoal : std::uint8_t {
    Mate,
    /// A mate, or a capture or pawn move that keeps the result: what the fifty-move rule asks for.
    Progress,
};

/// The values of all positions with one material, with no right to castle or take en passant.
/// Of a position's mirror images it holds those with the first pawn on the files a to d or, with no
/// pawn, White's king in the triangle a1-d1-d4. An unlawful position may have any value.
class EndingTable {
public:
    struct Place {
        std::uint32_t row;
        /// Takes the board to the image that the row holds.
        BoardSymmetry symmetry;
    };

    /// With no rows yet. `material` must be in table form.
    EndingTable(EndingMaterial material, TableGoal goal);
    /// A table of mates that was made before.
    EndingTable(EndingMaterial material, PackedRows rows);

    EndingMaterial material() const { return material_; }
    TableGoal goal() const { return goal_; }
    bool has_pawns() const { return type_of(material_.pieces[0]) == Pawn; }
    /// For each side to move.
    std::uint32_t row_count() const { return row_count_; }
    /// Rows with the same pawns lie together, so many at a time.
    std::uint32_t slice_size() const { return slice_size_; }
    /// How many rows further a piece in this slot is when it stands one square further.
    std::uint32_t stride(int slot) const { return strides_[slot]; }

    /// These two are for men in the order and colours of `material`.
    Place place_of(const FewMen& men) const;
    FewMen men_at(std::uint32_t row) const;

    /// A row can be read as soon as it is put. `close` follows the last.
    void put(Color side, std::uint32_t index, const TableRow& row, Bitboard lawful) {
        rows_.put(side * row_count_ + index, row, lawful);
    }
    void close() { rows_.close(); }
    TableRow row(Color side, std::uint32_t index) const {
        return rows_.row(side * row_count_ + index);
    }
    std::string_view bytes() const { return rows_.bytes(); }

    /// These two take the table's men in either order and either colours.
    TableValue value(const FewMen& men, Color side) const;
    TableRow values(FewMen men, Color side) const;

private:
    TableValue value_at(Color side, Place place, Square black_king) const {
        return rows_.value(side * row_count_ + place.row, place.symmetry.of(black_king));
    }

    EndingMaterial material_;
    TableGoal goal_ = TableGoal::Mate;
    std::array<std::uint32_t, 2> strides_{};
    std::uint32_t king_stride_ = 1;
    std::uint32_t row_count_ = 0;
    std::uint32_t slice_size_ = 0;
    PackedRows rows_;
};

using SharedTable = std::shared_ptr<const EndingTable>;

/// Null if it is not among them. `material` must be in table form.
const EndingTable* find_table(std::span<const SharedTable> tables, EndingMaterial material,
                              TableGoal goal = TableGoal::Mate);

}  // namespace ferz
