#pragma once

#include <span>
#include <string>
#include <vector>

#include "store/disk.hpp"
#include "store/game_source.hpp"

namespace ferz {

struct LibraryListing {
    /// The latest first.
    std::vector<GameSummary> games;
    std::vector<StoreProblem> problems;
};

/// What it takes to undo a deletion.
struct Deletion {
    std::string path;
    std::string kept_at;
    /// The file that holds the other games, if the deleted one shared its file.
    std::string remainder;
};

/// The games under games/: those that Ferz filed, one to a file, and any PGN put there by hand.
/// It holds no state, so a copy can work on another thread.
class Library {
public:
    explicit Library(std::string data_folder, Disk disk = {})
        : data_folder_(std::move(data_folder)), disk_(std::move(disk)) {}

    /// Reads only the files that changed since the last time. Sets damaged ones aside.
    LibraryListing list(const Watch& watch = {}) const;

    GameSource source_of(const GameSummary& game) const;

    /// The game's file moves to deleted/, and stays there for a month.
    Stored<Deletion> remove(const GameSummary& game) const;
    Stored<> restore(const Deletion& deletion) const;

    /// Writes the games to one PGN file. If stopped, it writes nothing.
    Stored<> export_to(const std::string& path, std::span<const GameSummary> games,
                       const Watch& watch = {}) const;

private:
    Stored<std::vector<GameSummary>> summarize_file(const std::string& name) const;
    void forget_old_deletions() const;

    std::string data_folder_;
    Disk disk_;
};

}  // namespace ferz
