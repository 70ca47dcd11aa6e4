#include "games/rated_games.hpp"

#include <fstream>
#include <optional>
#include <sstream>

#include "notation/uci_move.hpp"

namespace ferz {
namespace {

/// The same split as in samples.py.
Split split_of(int game_number) {
    const int remainder = game_number % 20;
    return remainder < 2 ? Split::Test : remainder < 4 ? Split::Tuning : Split::Training;
}

tl::expected<HumanGame, std::string> parse_row(const std::string& row) {
    std::istringstream fields(row);
    HumanGame game;
    std::string word;
    int number = 0;
    std::getline(fields, word, '-');
    if (!(fields >> number >> game.ratings[White] >> game.ratings[Black] >> word >> word)) {
        return tl::unexpected<std::string>(
            "expected an id such as source-1, two ratings, a time control and a result");
    }
    game.split = split_of(number);
    game.white_half_points = 1 + (word == "1-0" ? 1 : 0) - (word == "0-1" ? 1 : 0);
    Position position;
    while (fields >> word) {
        const std::optional<Move> move = parse_uci_move(position, word);
        if (!move) {
            return tl::unexpected("illegal move " + word);
        }
        game.moves.push_back(*move);
        position.play(*move);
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
    std::vector<HumanGame> games;
    while (std::getline(file, row)) {
        auto game = parse_row(row);
        if (!game) {
            return tl::unexpected(path + ":" + std::to_string(games.size() + 2) + ": " +
                                  game.error());
        }
        games.push_back(std::move(*game));
    }
    if (games.empty()) {
        return tl::unexpected(path + ": has no games");
    }
    return games;
}

}  // namespace ferz
