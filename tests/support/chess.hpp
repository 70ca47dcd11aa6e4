#pragma once

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

/// Shorthands for tests. Each throws on bad input, which fails the test.
namespace ferz::test {

Position position(std::string_view fen);

/// The legal move with this UCI text.
Move move(const Position& position, std::string_view uci);

/// The position after UCI moves separated by spaces.
Position after(Position position, std::string_view uci_moves);

/// Every position of a game of random moves, the first included.
std::vector<Position> random_game(const Position& start, int most_plies, std::mt19937_64& random);

/// The path of a file in the folder that FERZ_TEST_DATA names, where it is set. Otherwise it
/// says that the test is skipped, which CTest reports for a test with the tag [public-data].
std::optional<std::string> public_data(std::string_view relative_path);

}  // namespace ferz::test
