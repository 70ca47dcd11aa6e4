#pragma once

#include <istream>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "puzzles/puzzle.hpp"
#include "text/language.hpp"

namespace ferz {

inline constexpr std::string_view puzzle_table_header = "PuzzleId,FEN,Moves,Rating,Themes";

/// Reads CSV whose first row names at least PuzzleId, FEN and Moves. Fields may also be split by
/// semicolons or tabs, as spreadsheets save them. The error is a sentence.
tl::expected<std::vector<Puzzle>, std::string> read_puzzle_table(
    std::istream& bytes, const Language& language = Language());

/// The error is a sentence.
tl::expected<PuzzleLine, std::string> line_of(const Puzzle& puzzle,
                                              const Language& language = Language());

/// In quotes if it needs them.
std::string csv_field(std::string_view text);

/// Under `puzzle_table_header`, with no line end.
std::string table_row(const Puzzle& puzzle);

/// The puzzles that come with the game, the easiest first. They are read at the first call.
const std::vector<Puzzle>& shipped_puzzles();

}  // namespace ferz
