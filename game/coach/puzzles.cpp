#include "coach/puzzles.hpp"

#include <sstream>

#include "assets/assets.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"

namespace ferz {
namespace {

std::optional<Problem> read_problem(const std::string& fen, std::istream& moves) {
    const auto start = parse_fen(fen);
    if (!start) {
        return std::nullopt;
    }
    Position position = *start;
    std::vector<Move> line;
    for (std::string text; moves >> text;) {
        const std::optional<Move> move = parse_uci_move(position, text);
        if (!move) {
            return std::nullopt;
        }
        line.push_back(*move);
        position.play(*move);
    }
    if (line.empty() || line.size() % 2 != 0) {
        return std::nullopt;
    }
    return Problem{start->after(line.front()), {line.begin() + 1, line.end()}, line.front()};
}

std::optional<Puzzle> read_puzzle(const std::string& row) {
    std::istringstream fields(row);
    int grade = 0;
    std::string theme_text;
    std::string fen;
    std::getline(fields >> grade >> theme_text >> std::ws, fen, '\t');
    const std::optional<Theme> theme = theme_from_name(theme_text);
    const std::optional<Problem> problem = read_problem(fen, fields);
    if (!theme || !problem || grade < 1 || grade > puzzle_grades) {
        return std::nullopt;
    }
    return Puzzle{fen, *problem, *theme, grade};
}

}  // namespace

tl::expected<std::vector<Puzzle>, int> read_puzzles(std::string_view table) {
    std::istringstream rows{std::string(table)};
    std::vector<Puzzle> puzzles;
    for (std::string row; std::getline(rows, row);) {
        std::optional<Puzzle> puzzle = read_puzzle(row);
        if (!puzzle) {
            return tl::unexpected(static_cast<int>(puzzles.size()) + 1);
        }
        puzzles.push_back(std::move(*puzzle));
    }
    return puzzles;
}

std::vector<Puzzle> shipped_puzzles() {
    return read_puzzles(asset("puzzles/puzzles.tsv")).value();
}

}  // namespace ferz
