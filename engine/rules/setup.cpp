#include "rules/setup.hpp"

#include <cassert>
#include <utility>

namespace ferz {
namespace {

using HomeRank = std::array<PieceType, 8>;

void place_on_free_file(HomeRank& rank, PieceType type, int free_files_to_skip) {
    for (PieceType& occupant : rank) {
        if (occupant == NoPieceType && free_files_to_skip-- == 0) {
            occupant = type;
            return;
        }
    }
}

HomeRank home_rank(int number) {
    constexpr std::array<std::pair<int, int>, 10> knight_slots{
        {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};
    HomeRank rank{};
    rank.fill(NoPieceType);
    const int light_bishop_file = number % 4 * 2 + 1;
    const int dark_bishop_file = number / 4 % 4 * 2;
    rank[light_bishop_file] = Bishop;
    rank[dark_bishop_file] = Bishop;
    place_on_free_file(rank, Queen, number / 16 % 6);
    const auto [left_knight, right_knight] = knight_slots[number / 96];
    place_on_free_file(rank, Knight, right_knight);
    place_on_free_file(rank, Knight, left_knight);
    for (const PieceType type : {Rook, King, Rook}) {
        place_on_free_file(rank, type, 0);
    }
    return rank;
}

}  // namespace

Setup chess960_setup(int number) {
    assert(number >= 0 && number < chess960_start_count);
    Setup setup{.variant = Variant::Chess960};
    const HomeRank rank = home_rank(number);
    for (const Color color : colors) {
        for (const Square home : Squares(back_rank(color))) {
            const PieceType type = rank[file_of(home)];
            setup.placement[home] = make_piece(color, type);
            setup.placement[offset(home, forward(color))] = make_piece(color, Pawn);
            setup.castling_rooks |= type == Rook ? bit(home) : 0;
        }
    }
    return setup;
}

Setup standard_setup() {
    Setup setup = chess960_setup(standard_start_number);
    setup.variant = Variant::Standard;
    return setup;
}

}  // namespace ferz
