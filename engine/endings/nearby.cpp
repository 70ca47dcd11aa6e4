#include "endings/nearby.hpp"

#include <algorithm>

#include "endings/exact_result.hpp"

namespace ferz {
namespace {

void add_table(std::vector<TableName>& names, EndingMaterial material) {
    const TableName name{material.in_table_form()};
    if (material.men() == most_solved_men && std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
    }
}

/// A rook or a queen and a helper against a bare king: any search sees that this wins.
bool is_plain_win(Piece first, Piece second) {
    return color_of(first) == color_of(second) && type_of(std::max(first, second)) >= Rook;
}

Piece queened(Piece piece) {
    return type_of(piece) == Pawn ? make_piece(color_of(piece), Queen) : piece;
}

/// Its own table, and those that its moves lead to.
std::vector<TableName> tables_for_solved(const Position& position) {
    const EndingMaterial material = FewMen::of(position).material.in_table_form();
    std::vector<TableName> names;
    add_table(names, material);
    if (position.halfmove_clock() + 1 + longest_mate_of_four_men > fifty_move_plies) {
        names.push_back({material, TableGoal::Progress});
    }
    for (const EndingMaterial next : material.successors()) {
        add_table(names, next);
    }
    return names;
}

}  // namespace

std::vector<TableName> tables_near(const Position& position) {
    const int men = count(position.occupied());
    if (men > most_men_near_tables) {
        return {};
    }
    if (men <= most_solved_men) {
        return tables_for_solved(position);
    }
    // Any two men may be the last, and a pawn may have become a queen.
    std::vector<TableName> names;
    const Bitboard others = position.occupied() ^ position.pieces(King);
    for (const Square one : Squares(others)) {
        for (const Square another : Squares(others ^ bit(one))) {
            const Piece first = position.piece_on(one);
            const Piece second = position.piece_on(another);
            for (const auto& [a, b] : {std::pair(first, second), std::pair(queened(first), second),
                                       std::pair(queened(first), queened(second))}) {
                if (!is_plain_win(a, b)) {
                    add_table(names, {{a, b}});
                }
            }
        }
    }
    return names;
}

}  // namespace ferz
