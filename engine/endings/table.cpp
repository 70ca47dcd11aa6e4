#include "endings/table.hpp"

#include <algorithm>
#include <utility>

namespace ferz {
namespace {

constexpr std::array<Square, 10> king_triangle{A1, B1, C1, D1, B2, C2, D2, C3, D3, D4};
constexpr std::uint32_t pawn_squares = 48;

constexpr int place_in_triangle(Square king) {
    constexpr std::array<int, 4> start_of_rank{0, 3, 5, 6};
    return start_of_rank[rank_of(king)] + file_of(king);
}

/// Puts the men in the order of their table.
void sort_men(FewMen& men) {
    if (men.material.pieces[0] > men.material.pieces[1]) {
        std::swap(men.material.pieces[0], men.material.pieces[1]);
        std::swap(men.squares[0], men.squares[1]);
    }
}

void swap_colours(FewMen& men) {
    men.kings = {relative_square(Black, men.kings[Black]),
                 relative_square(Black, men.kings[White])};
    for (const int slot : {0, 1}) {
        if (Piece& piece = men.material.pieces[slot]; piece != NoPiece) {
            piece = make_piece(~color_of(piece), type_of(piece));
            men.squares[slot] = relative_square(Black, men.squares[slot]);
        }
    }
}

}  // namespace

EndingTable::EndingTable(EndingMaterial material, TableGoal goal)
    : EndingTable(material, PackedRows(std::string())) {
    goal_ = goal;
    rows_ = PackedRows(2 * row_count_);
}

EndingTable::EndingTable(EndingMaterial material, PackedRows rows)
    : material_(material), rows_(std::move(rows)) {
    // From the fastest to the slowest: the officers, White's king, the pawns.
    std::uint32_t size = 1;
    for (const int slot : {1, 0}) {
        if (const Piece piece = material.pieces[slot]; piece != NoPiece && type_of(piece) != Pawn) {
            strides_[slot] = std::exchange(size, size * 64);
        }
    }
    king_stride_ = size;
    size *= has_pawns() ? 64 : king_triangle.size();
    slice_size_ = size;
    for (const int slot : {1, 0}) {
        if (type_of(material.pieces[slot]) == Pawn) {
            strides_[slot] = std::exchange(size, size * pawn_squares / (slot == 0 ? 2 : 1));
        }
    }
    row_count_ = size;
}

EndingTable::Place EndingTable::place_of(const FewMen& men) const {
    const Square anchor = has_pawns() ? men.squares[0] : men.kings[White];
    BoardSymmetry symmetry{file_of(anchor) > 3 ? BoardSymmetry::files : 0};
    if (has_pawns()) {
        const Square pawn = symmetry.of(anchor);
        const int second =
            symmetry.of(men.squares[1]) - (type_of(material_.pieces[1]) == Pawn ? A2 : A1);
        return {((rank_of(pawn) - 1) * 4 + file_of(pawn)) * strides_[0] + second * strides_[1] +
                    symmetry.of(men.kings[White]) * king_stride_,
                symmetry};
    }
    symmetry.flips |= rank_of(anchor) > 3 ? BoardSymmetry::ranks : 0;
    symmetry.transposes = rank_of(symmetry.of(anchor)) > file_of(symmetry.of(anchor));
    return {place_in_triangle(symmetry.of(anchor)) * king_stride_ +
                symmetry.of(men.squares[0]) * strides_[0] +
                symmetry.of(men.squares[1]) * strides_[1],
            symmetry};
}

FewMen EndingTable::men_at(std::uint32_t row) const {
    FewMen men{material_};
    const std::uint32_t king = row % slice_size_ / king_stride_;
    men.kings[White] = has_pawns() ? static_cast<Square>(king) : king_triangle[king];
    for (int slot = 0; slot < material_.men() - 2; ++slot) {
        const std::uint32_t code = row / strides_[slot];
        if (type_of(material_.pieces[slot]) != Pawn) {
            men.squares[slot] = static_cast<Square>(code % 64);
        } else {
            men.squares[slot] = slot == 0 ? make_square(code % 4, code / 4 + 1)
                                          : static_cast<Square>(A2 + code % pawn_squares);
        }
    }
    return men;
}

TableValue EndingTable::value(const FewMen& men, Color side) const {
    FewMen held = men;
    if (men.material.favours_black()) {
        swap_colours(held);
        side = ~side;
    }
    sort_men(held);
    return value_at(side, place_of(held), held.kings[Black]);
}

TableRow EndingTable::values(FewMen men, Color side) const {
    TableRow found;
    if (men.material.favours_black()) {
        swap_colours(men);
        sort_men(men);
        for (const Square king : Squares(all_squares)) {
            men.kings[White] = relative_square(Black, king);
            found[king] = value_at(~side, place_of(men), men.kings[Black]);
        }
        return found;
    }
    sort_men(men);
    const Place place = place_of(men);
    const TableRow held = row(side, place.row);
    if (place.symmetry.flips == 0 && !place.symmetry.transposes) {
        return held;
    }
    for (const Square king : Squares(all_squares)) {
        found[king] = held[place.symmetry.of(king)];
    }
    return found;
}

const EndingTable* find_table(std::span<const SharedTable> tables, EndingMaterial material,
                              TableGoal goal) {
    const auto found = std::ranges::find_if(tables, [&](const SharedTable& table) {
        return table->material() == material && table->goal() == goal;
    });
    return found == tables.end() ? nullptr : found->get();
}

}  // namespace ferz
