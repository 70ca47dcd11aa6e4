#include "games/rated_games.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "notation/code_points.hpp"
#include "notation/uci_move.hpp"

namespace ferz {
namespace {

/// The same split as in samples.py.
Split split_of(int game_number) {
    const int remainder = game_number % 20;
    return remainder < 2 ? Split::Test : remainder < 4 ? Split::Tuning : Split::Training;
}

std::vector<std::string> cells_of(const std::string& row) {
    std::istringstream stream(row);
    std::vector<std::string> cells;
    for (std::string cell; std::getline(stream, cell, '\t');) {
        cells.push_back(single_spaced(cell));
    }
    return cells;
}

/// A row's cells by the names in the header. Throws on one that is not as it should be.
class TableRow {
public:
    TableRow(const std::vector<std::string>& header, const std::string& row)
        : header_(header), cells_(cells_of(row)) {}

    bool has(const std::string& column) const {
        return std::ranges::count(header_, column) > 0 && !text(column).empty();
    }

    std::string text(const std::string& column) const {
        const std::size_t index = std::ranges::find(header_, column) - header_.begin();
        if (index == header_.size()) {
            throw std::runtime_error("the first row names no column " + column);
        }
        return index < cells_.size() ? cells_[index] : "";
    }

    int number(const std::string& column, std::size_t from = 0,
               std::size_t to = std::string::npos) const {
        const std::string cell = text(column);
        const char* end = cell.data() + std::min(to, cell.size());
        int value = 0;
        const auto [stop, error] = std::from_chars(cell.data() + from, end, value);
        if (error != std::errc() || stop != end) {
            throw std::runtime_error(column + " has no whole number: \"" + cell + '"');
        }
        return value;
    }

private:
    const std::vector<std::string>& header_;
    std::vector<std::string> cells_;
};

int white_half_points_of(const std::string& result) {
    constexpr std::array results{"0-1", "1/2-1/2", "1-0"};
    const auto* found = std::ranges::find(results, result);
    if (found == results.end()) {
        throw std::runtime_error("unknown result \"" + result + '"');
    }
    return static_cast<int>(found - results.begin());
}

std::optional<RatedTimeControl> time_control_in(const TableRow& row) {
    const std::string cell = row.has("time_control") ? row.text("time_control") : "";
    if (const std::size_t plus = cell.find('+'); plus != std::string::npos) {
        return RatedTimeControl{row.number("time_control", 0, plus),
                                row.number("time_control", plus + 1)};
    }
    static const std::map<std::string, RatedTimeControl> by_word{
        {"blitz", {300}}, {"rapid", {600}}, {"classical", {1800}}, {"correspondence", {86'400}}};
    const auto found = by_word.find(cell);
    return found == by_word.end() ? std::nullopt : std::optional(found->second);
}

void read_clocks(const TableRow& row, HumanGame& game) {
    std::istringstream words(row.text("clocks"));
    for (int seconds = 0; words >> seconds && seconds >= 0;) {
        game.clocks.push_back(seconds);
    }
    if (game.clocks.size() != game.moves.size() || !words.eof()) {
        throw std::runtime_error("clocks needs a whole number of seconds for each move");
    }
    if (row.text("time_control").find('+') == std::string::npos) {
        throw std::runtime_error("clocks need a time_control such as 180+2");
    }
}

HumanGame game_in(const TableRow& row) {
    HumanGame game{.split = split_of(row.number("id", row.text("id").rfind('-') + 1)),
                   .ratings = {row.number("white_elo"), row.number("black_elo")},
                   .white_half_points = white_half_points_of(row.text("result")),
                   .time_control = time_control_in(row)};
    Position position;
    std::istringstream words(row.text("moves"));
    for (std::string word; words >> word;) {
        const std::optional<Move> move = parse_uci_move(position, word);
        if (!move) {
            throw std::runtime_error("illegal move " + word);
        }
        game.moves.push_back(*move);
        position.play(*move);
    }
    if (row.has("clocks")) {
        read_clocks(row, game);
    }
    return game;
}

}  // namespace

tl::expected<std::vector<HumanGame>, std::string> read_rated_games(const std::string& path) {
    std::ifstream file(path);
    std::string row;
    if (!std::getline(file, row)) {
        return tl::unexpected(path + ": cannot be read");
    }
    const std::vector<std::string> header = cells_of(std::string(without_byte_order_mark(row)));
    std::vector<HumanGame> games;
    for (int line = 2; std::getline(file, row); ++line) {
        try {
            if (row.find_first_not_of(" \t\r") != std::string::npos) {
                games.push_back(game_in(TableRow(header, row)));
            }
        } catch (const std::runtime_error& error) {
            return tl::unexpected(path + ":" + std::to_string(line) + ": " + error.what());
        }
    }
    if (games.empty()) {
        return tl::unexpected(path + ": has no games");
    }
    return games;
}

}  // namespace ferz
