#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/game_source.hpp"
#include "system/disk.hpp"

// Saving a game to a file of the player's own, which may hold others.
namespace ferz {

/// What a file held when the player was asked what to do with it.
struct SaveTarget {
    Path path;
    /// Empty if there is no such file.
    std::string stamp;
    /// Good and bad, in order. None if the file is not one of games.
    std::vector<GameSummary> games;
    /// The index of the game that is an earlier state of the one being saved.
    std::optional<std::size_t> earlier;

    bool exists() const { return !stamp.empty(); }
    /// How many other games Replace would drop.
    std::size_t others() const { return games.size() - (earlier ? 1 : 0); }
};

/// Reads the whole file, so it belongs on a thread of its own. Refuses a write-protected file.
/// `opened_as` is the identity that the game had when it was opened, if it came from a file.
Stored<SaveTarget> inspect_target(Storage& storage, const Path& path, const PgnGame& game,
                                  GameIdentity opened_as = 0, const Watch& watch = {});

enum class SaveMode { Add, Update, Replace };

/// `text` is PGN. Does nothing if the file has changed since it was inspected.
Stored<> save_games(Storage& storage, const SaveTarget& target, const std::string& text,
                    SaveMode mode);

}  // namespace ferz
