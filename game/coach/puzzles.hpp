#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "analysis/tactic.hpp"
#include "coach/task.hpp"

namespace ferz {

inline constexpr int puzzle_grades = 5;

struct Puzzle {
    /// The FEN of its line in the table, which stays the same when puzzles are added.
    std::string id;
    Problem problem;
    Theme theme = Theme::Mate;
    /// From 1, a mate in one, up to `puzzle_grades`.
    int grade = 1;
};

/// Reads lines of grade, theme, FEN and UCI moves, split by tabs. The first move is the
/// opponent's. The error is the number of the first bad line.
tl::expected<std::vector<Puzzle>, int> read_puzzles(std::string_view table);

/// The puzzles that come with the game, easiest first.
std::vector<Puzzle> shipped_puzzles();

}  // namespace ferz
