#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/bitboard.hpp"

namespace ferz {

/// What a position is worth to the side to move, the more the better. A draw is 0.
using TableValue = std::int8_t;

/// The values for each square of Black's king, with the other men in their places.
using TableRow = std::array<TableValue, 64>;

/// Rows in a third of their size, from which one value is read without unpacking any other.
class PackedRows {
public:
    /// With room for this many. Each is to be `put` once, and then all are closed.
    explicit PackedRows(std::uint32_t count);
    /// From the `bytes` of rows that were closed.
    explicit PackedRows(std::string bytes) : bytes_(std::move(bytes)) {}

    /// A square that is not `needed` gets whichever value packs best.
    void put(std::uint32_t index, const TableRow& row, Bitboard needed);
    /// Gives back the memory that only `put` needs.
    void close();

    TableValue value(std::uint32_t index, Square square) const;
    TableRow row(std::uint32_t index) const;
    std::string_view bytes() const { return bytes_; }

private:
    /// Where each row starts, and then the rows.
    std::string bytes_;
    /// By their hash, the starts of rows that a later one may share.
    std::vector<std::uint32_t> recent_;
};

/// Whether that many rows can be read from these bytes without leaving them.
bool holds_packed_rows(std::string_view bytes, std::uint32_t row_count);

}  // namespace ferz
