#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "store/game_summary.hpp"

namespace ferz {

struct IndexedFile {
    /// The file's size and time, which tell whether the games below are still its games.
    std::string stamp;
    /// In the order of the file, with those that cannot be read.
    std::vector<GameSummary> games;
};

/// By file name. It spares opening every file of the library, and can always be made again.
using LibraryIndex = std::map<std::string, IndexedFile, std::less<>>;

/// The version is in the name, so releases that differ never touch each other's index.
inline constexpr std::string_view library_index_name = "games-index-3.tsv";

std::vector<GameSummary*> readable_games_in(LibraryIndex& index);

std::string to_index_text(const LibraryIndex& index);

/// Empty if the text is damaged.
LibraryIndex parse_index_text(std::string_view text);

}  // namespace ferz
