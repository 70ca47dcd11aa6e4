#include "endings/packed_rows.hpp"

#include <random>

#include "support/catch.hpp"

using namespace ferz;

TEST_CASE("Packed rows give back each value that was needed, however many kinds they hold") {
    constexpr std::uint32_t count = 2000;
    std::mt19937_64 random(5);
    std::vector<std::pair<TableRow, Bitboard>> given(count);
    PackedRows packed(count);
    for (std::uint32_t index = count; index-- > 0;) {
        auto& [row, needed] = given[index];
        const std::array sets{all_squares, Bitboard{0}, bit(H8), Bitboard{random()}};
        needed = sets[random() % sets.size()];
        const std::uint32_t kinds = 1 + index % 70;
        for (std::uint32_t square = 0; square < row.size(); ++square) {
            row[square] = static_cast<TableValue>(3 * (kinds > 64 ? square : random() % kinds));
        }
        packed.put(index, row, needed);
    }
    packed.close();
    const PackedRows reread{std::string(packed.bytes())};
    int wrong = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
        const auto& [row, needed] = given[index];
        for (const Square square : Squares(needed)) {
            wrong += int{reread.value(index, square) != row[square]} +
                     int{reread.row(index)[square] != row[square]};
        }
    }
    CHECK(wrong == 0);
    CHECK(holds_packed_rows(packed.bytes(), count));
}

TEST_CASE("Bytes that are cut short, or that point beyond their end, are no packed rows") {
    PackedRows packed(2);
    packed.put(0, {}, all_squares);
    packed.put(1, {1, 2, 3, 4, 5}, all_squares);
    std::string bytes(packed.bytes());
    CHECK(holds_packed_rows(bytes, 2));
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        CHECK_FALSE(holds_packed_rows(bytes.substr(0, size), 2));
    }
    bytes[1] = 1;
    CHECK_FALSE(holds_packed_rows(bytes, 2));
}
