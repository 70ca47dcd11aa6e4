#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "endings/board_symmetry.hpp"
#include "endings/few_men.hpp"

namespace ferz {

/// What a position is worth to the side to move, the more the better. A draw is 0.
using TableValue = std::int8_t;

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

/// The values for each square of Black's king, with the other men in their places.
using TableRow = std::array<TableValue, 64>;

/// What a table counts the plies to.
enum class TableGoal : std::uint8_t {
    Mate,
    /// A mate, or a capture or pawn move that keeps the result: what the fifty-move rule asks for.
    Progress,
};

/// The values of all positions with one material, with no right to castle or take en passant.
/// Of a position's mirror images it holds those with the first pawn on the files a to d or, with no
/// pawn, White's king in the triangle a1-d1-d4. Unlawful positions have the value 0.
class EndingTable {
public:
    struct Place {
        std::uint32_t row;
        /// Takes the board to the image that the row holds.
        BoardSymmetry symmetry;
    };

    /// All draws. `material` must be in table form.
    explicit EndingTable(EndingMaterial material, TableGoal goal = TableGoal::Mate);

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

    TableRow& row(Color side, std::uint32_t index) { return rows_[side * row_count_ + index]; }
    const TableRow& row(Color side, std::uint32_t index) const {
        return rows_[side * row_count_ + index];
    }
    std::span<std::byte> bytes() { return std::as_writable_bytes(std::span(rows_)); }
    std::span<const std::byte> bytes() const { return std::as_bytes(std::span(rows_)); }

    /// These two take the table's men in either order and either colours.
    TableValue value(const FewMen& men, Color side) const;
    TableRow values(FewMen men, Color side) const;

private:
    EndingMaterial material_;
    TableGoal goal_;
    std::array<std::uint32_t, 2> strides_{};
    std::uint32_t king_stride_ = 1;
    std::uint32_t row_count_ = 0;
    std::uint32_t slice_size_ = 0;
    std::vector<TableRow> rows_;
};

using SharedTable = std::shared_ptr<const EndingTable>;

/// Null if it is not among them. `material` must be in table form.
const EndingTable* find_table(std::span<const SharedTable> tables, EndingMaterial material,
                              TableGoal goal = TableGoal::Mate);

}  // namespace ferz
