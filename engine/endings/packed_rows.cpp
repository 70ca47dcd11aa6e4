// A row has few different values, and neighbouring squares often share one. So it is stored as
// runs of equal values: a byte that counts the different values, those values, the set of squares
// on which a new run begins, and for each run the number of its value, in as few bits as will do.
// A row with one value ends after it.
#include "endings/packed_rows.hpp"

#include <bit>
#include <cstring>

namespace ferz {
namespace {

constexpr std::size_t recent_rows = 1 << 16;
/// No table's rows are longer on average.
constexpr std::size_t ample_row_bytes = 40;

template <typename Number>
Number number_at(const char* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

int bits_for(unsigned kinds) {
    return static_cast<int>(std::bit_width(kinds - 1));
}

class PackedRow {
public:
    PackedRow(const std::string& bytes, std::uint32_t index)
        : start_(&bytes[number_at<std::uint32_t>(&bytes[index * sizeof(std::uint32_t)])]),
          kinds_(number_at<std::uint8_t>(start_)) {}

    Bitboard run_starts() const { return kinds_ == 1 ? 0 : number_at<Bitboard>(after_values()); }

    TableValue value_of_run(int run) const {
        unsigned kind = 0;
        if (const int width = bits_for(kinds_); width > 0) {
            // The last row's second byte may be the string's closing zero.
            const char* code = after_values() + sizeof(Bitboard) + run * width / 8;
            const unsigned both =
                number_at<std::uint8_t>(code) | unsigned{number_at<std::uint8_t>(code + 1)} << 8U;
            kind = both >> (run * width % 8) & ((1U << width) - 1);
        }
        return number_at<TableValue>(start_ + 1 + kind);
    }

private:
    const char* after_values() const { return start_ + 1 + kinds_; }

    const char* start_;
    unsigned kinds_;
};

Bitboard run_starts_of(const TableRow& row, Bitboard needed) {
    Bitboard starts = 0;
    TableValue last = row[first_square(needed)];
    for (const Square square : Squares(needed)) {
        starts |= Bitboard{std::exchange(last, row[square]) != row[square]} << square;
    }
    return starts;
}

void append_row(std::string& bytes, const TableRow& row, Bitboard needed) {
    const Bitboard starts = run_starts_of(row, needed);
    const Squares firsts(starts | bit(first_square(needed)));
    const std::size_t start = bytes.size();
    bytes += '\0';
    // By value, and counted from 1.
    std::array<std::uint8_t, 256> numbers{};
    const auto number_on = [&](Square square) -> std::uint8_t& {
        return numbers[static_cast<std::uint8_t>(row[square])];
    };
    std::uint8_t kinds = 0;
    for (const Square square : firsts) {
        if (number_on(square) == 0) {
            number_on(square) = ++kinds;
            bytes += static_cast<char>(row[square]);
        }
    }
    bytes[start] = static_cast<char>(kinds);
    if (kinds == 1) {
        return;
    }
    bytes.append(std::bit_cast<std::array<char, sizeof starts>>(starts).data(), sizeof starts);
    unsigned waiting = 0;
    int waiting_bits = 0;
    for (const Square square : firsts) {
        waiting |= (number_on(square) - 1U) << waiting_bits;
        waiting_bits += bits_for(kinds);
        if (waiting_bits >= 8) {
            bytes += static_cast<char>(waiting);
            waiting >>= 8U;
            waiting_bits -= 8;
        }
    }
    bytes.append(waiting_bits > 0 ? 1 : 0, static_cast<char>(waiting));
}

bool starts_with_row(std::string_view bytes) {
    const unsigned kinds = bytes.empty() ? 0 : number_at<std::uint8_t>(bytes.data());
    const std::size_t before_codes = 1 + kinds + sizeof(Bitboard);
    if (kinds <= 1 || bytes.size() < before_codes) {
        return kinds == 1 && bytes.size() >= 2;
    }
    const auto runs = static_cast<unsigned>(1 + count(number_at<Bitboard>(&bytes[1 + kinds])));
    // With a run for each value, even a number that is too high points into the row.
    return kinds <= runs && runs <= std::tuple_size_v<TableRow> &&
           bytes.size() >= before_codes + (runs * bits_for(kinds) + 7) / 8;
}

}  // namespace

bool holds_packed_rows(std::string_view bytes, std::uint32_t row_count) {
    bool holds = bytes.size() >= row_count * sizeof(std::uint32_t);
    for (std::uint32_t index = 0; holds && index < row_count; ++index) {
        const auto start = number_at<std::uint32_t>(&bytes[index * sizeof(std::uint32_t)]);
        holds = start < bytes.size() && starts_with_row(bytes.substr(start));
    }
    return holds;
}

PackedRows::PackedRows(std::uint32_t count) : recent_(recent_rows) {
    bytes_.reserve(count * ample_row_bytes);
    bytes_.resize(count * sizeof(std::uint32_t));
}

void PackedRows::put(std::uint32_t index, const TableRow& row, Bitboard needed) {
    const auto end = static_cast<std::uint32_t>(bytes_.size());
    append_row(bytes_, row, needed == 0 ? bit(A1) : needed);
    const std::string_view added = bytes().substr(end);
    // The same on every machine, unlike std::hash.
    std::uint32_t hash = 0;
    for (const char byte : added) {
        hash = 31 * hash + static_cast<std::uint8_t>(byte);
    }
    std::uint32_t& start = recent_[hash % recent_rows];
    if (start != 0 && bytes().substr(start).starts_with(added)) {
        bytes_.resize(end);
    } else {
        start = end;
    }
    std::memcpy(&bytes_[index * sizeof start], &start, sizeof start);
}

void PackedRows::close() {
    recent_ = std::vector<std::uint32_t>();
    bytes_.shrink_to_fit();
}

TableValue PackedRows::value(std::uint32_t index, Square square) const {
    const PackedRow packed(bytes_, index);
    return packed.value_of_run(count(packed.run_starts() << (H8 - square)));
}

TableRow PackedRows::row(std::uint32_t index) const {
    const PackedRow packed(bytes_, index);
    const Bitboard starts = packed.run_starts();
    TableRow row;
    if (starts == 0) {
        row.fill(packed.value_of_run(0));
        return row;
    }
    TableRow by_run;
    for (int run = 0; run <= count(starts); ++run) {
        by_run[run] = packed.value_of_run(run);
    }
    for (std::size_t square = 0, run = 0; square < row.size(); ++square) {
        run += starts >> square & 1U;
        row[square] = by_run[run];
    }
    return row;
}

}  // namespace ferz
