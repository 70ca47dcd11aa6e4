#include "puzzles/puzzle_table.hpp"

#include <csv.h>
#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>

#include "assets/assets.hpp"
#include "notation/fen.hpp"
#include "notation/text_decoder.hpp"
#include "notation/uci_move.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

using CsvRow = std::vector<std::string>;

std::vector<CsvRow> csv_rows(std::string_view text, char separator) {
    const auto add_field = [](void* bytes, std::size_t size, void* rows) {
        static_cast<std::vector<CsvRow>*>(rows)->back().emplace_back(
            size == 0 ? "" : static_cast<const char*>(bytes), size);
    };
    const auto end_row = [](int /*terminator*/, void* rows) {
        static_cast<std::vector<CsvRow>*>(rows)->emplace_back();
    };
    std::vector<CsvRow> rows(1);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, text.data(), text.size(), add_field, end_row, &rows);
    csv_fini(&parser, add_field, end_row, &rows);
    csv_free(&parser);
    return rows;
}

bool is_blank(const CsvRow& row) {
    return std::ranges::all_of(row, &std::string::empty);
}

/// Past the last column if there is none of that name, in any case.
std::size_t column_named(const CsvRow& header, std::string_view name) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const auto is_it = [&](const std::string& title) {
        return std::ranges::equal(title, name, {}, lower, lower);
    };
    return static_cast<std::size_t>(std::ranges::find_if(header, is_it) - header.begin());
}

}  // namespace

tl::expected<std::vector<Puzzle>, std::string> read_puzzle_table(std::istream& bytes,
                                                                 const Language& language) {
    std::string text;
    for (TextDecoder decoder(bytes); decoder.read_more(text);) {
    }
    const std::size_t first_separator = text.find_first_of(",;\t");
    const std::vector<CsvRow> rows =
        csv_rows(text, first_separator == std::string::npos ? ',' : text[first_separator]);
    const auto first = std::ranges::find_if_not(rows, is_blank);
    const CsvRow header = first == rows.end() ? CsvRow() : *first;
    for (const char* name : {"PuzzleId", "FEN", "Moves"}) {
        if (column_named(header, name) == header.size()) {
            return tl::unexpected(language.format("The first row names no column {}.", name));
        }
    }
    std::vector<Puzzle> puzzles;
    for (const CsvRow& row : std::span(first + 1, rows.end())) {
        if (is_blank(row)) {
            continue;
        }
        const auto field = [&](std::string_view name) {
            const std::size_t column = column_named(header, name);
            return column < std::min(row.size(), header.size()) ? row[column] : std::string();
        };
        puzzles.push_back({field("PuzzleId"), field("FEN"), field("Moves"),
                           static_cast<int>(std::strtol(field("Rating").c_str(), nullptr, 10)),
                           PuzzleThemes::named(field("Themes")),
                           static_cast<int>(&row - rows.data()) + 1});
    }
    return puzzles;
}

tl::expected<PuzzleLine, std::string> line_of(const Puzzle& puzzle, const Language& language) {
    const auto before = parse_fen(puzzle.fen);
    if (!before) {
        return tl::unexpected(describe(before.error(), language));
    }
    Position position = *before;
    std::vector<Move> moves;
    std::istringstream words(puzzle.moves);
    for (std::string word; words >> word;) {
        const std::optional<Move> move = parse_uci_move(position, word);
        if (!move || move->is_null()) {
            return tl::unexpected(
                language.format("Move {} of the puzzle, {}, is not a legal move in UCI form.",
                                moves.size() + 1, word));
        }
        moves.push_back(*move);
        position.play(*move);
    }
    if (moves.size() < 2) {
        return tl::unexpected(
            language.tr("A puzzle needs the opponent's move and at least one of the solver's."));
    }
    return PuzzleLine{*before, moves.front(), {moves.begin() + 1, moves.end()}};
}

std::string csv_field(std::string_view text) {
    if (text.find_first_of(",\"\r\n") == std::string_view::npos) {
        return std::string(text);
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

std::string table_row(const Puzzle& puzzle) {
    return fmt::format("{},{},{},{},{}", csv_field(puzzle.id), puzzle.fen, puzzle.moves,
                       puzzle.rating, puzzle.themes.names());
}

const std::vector<Puzzle>& shipped_puzzles() {
    static const std::vector<Puzzle> puzzles = [] {
        std::istringstream table{std::string(asset("puzzles/puzzles.csv"))};
        return read_puzzle_table(table).value();
    }();
    return puzzles;
}

}  // namespace ferz
