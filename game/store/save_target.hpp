#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/game_source.hpp"

// Saving a game to a file of the player's own, which may hold others.
namespace ferz {

/// Where a game was opened from or saved to, and the text that it had there.
struct GamePlace {
    Path path;
    GameSummary game;
    ReadingOptions options{};
};

/// What a file held when the player was asked what to do with it.
struct SaveTarget {
    GameSource file;
    /// Empty if there is no such file.
    std::string stamp;
    /// Good and bad, in order. None if the file is not one of games, or is an archive.
    std::vector<GameSummary> games{};
    /// The index of the game that is the one being saved.
    std::optional<std::size_t> earlier{};

    bool exists() const { return !stamp.empty(); }
    /// How many other games Replace would drop.
    std::size_t others() const { return games.size() - (earlier ? 1 : 0); }
};

/// Reads the whole file, so it belongs in a job. Refuses a write-protected file. A game of the
/// file is taken for the one being saved only if it is one of `places`, and unchanged.
Stored<SaveTarget> inspect_target(Storage& storage, const Path& path,
                                  std::span<const GamePlace> places = {}, const Watch& watch = {});

enum class SaveMode { Add, Update, Replace };

/// `text` is PGN. What it overwrites goes to the data folder's deleted/. Does nothing if the file
/// has changed since it was inspected. Returns the place of the text's first game.
Stored<GamePlace> save_games(const SaveTarget& target, const std::string& text, SaveMode mode,
                             const Path& data_folder);

}  // namespace ferz
