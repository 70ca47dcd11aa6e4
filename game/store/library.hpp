#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/game_filter.hpp"
#include "store/game_source.hpp"
#include "store/library_index.hpp"
#include "store/library_survey.hpp"
#include "store/versions.hpp"
#include "store/wall_clock.hpp"
#include "system/disk.hpp"

namespace ferz {

struct UnreadableGame {
    GameSummary game;
    PgnError error;
};

struct LibraryListing {
    /// The latest first.
    std::vector<GameSummary> games{};
    std::vector<StoreProblem> problems{};
    /// The first `most_listed_errors` of `bad_games`.
    std::vector<UnreadableGame> unreadable{};
    std::size_t bad_games = 0;
    /// Filled by `survey`.
    LibrarySurvey survey{};
};

/// What it takes to undo a deletion.
struct Deletion {
    /// One game, taken out of one file.
    struct Cut {
        Path path;
        Path kept_at;
        /// Of what was left of the file; empty if it went whole.
        std::string stamp{};
        /// Where the kept bytes were. Nothing if the whole file is kept.
        std::optional<std::uint64_t> offset{};
        /// The game alone, in case its file changes before it comes back.
        std::string text{};
    };

    /// The game, after the texts that it hid.
    std::vector<Cut> cuts;
};

struct ImportReport {
    std::size_t added = 0;
    std::size_t already_present = 0;
    std::size_t unreadable = 0;
    /// The first `most_listed_errors`.
    std::vector<PgnError> errors;
    /// It was cancelled, or stopped at `most_listed_games`. What was added stays.
    bool is_cut_short = false;
    std::optional<StoreProblem> failure;
};

/// The games under games/: those that Ferz filed, one to a file, and collections, which are
/// imported or put there by hand. A game of a collection that the player changes or reviews is
/// filed as a copy, which the list shows in its place.
///
/// It holds no state, so a copy can work on another thread. All of its work may be slow.
class Library {
public:
    explicit Library(Path data_folder, Storage& storage = local_disk(),
                     WallClock clock = system_wall_time)
        : data_folder_(std::move(data_folder)), storage_(storage), clock_(std::move(clock)) {}

    const Path& data_folder() const { return data_folder_; }
    Storage& storage() const { return storage_; }

    /// Reads only the files that changed since the last time.
    LibraryListing list(const Watch& watch = {}) const;

    GameSource source_of(const GameSummary& game) const;
    ListedGame read(const GameSummary& game, const Watch& watch = {}) const {
        return read_listed(source_of(game), game, watch);
    }

    /// The game moves to deleted/, wherever in its file it is by now.
    Stored<Deletion> remove(const GameSummary& game) const;
    Stored<> restore(const Deletion& deletion) const;

    /// Adds each game unless the library holds all that it does, a whole batch at a time, so that a
    /// kill leaves no half of one and a second attempt goes on from there.
    ImportReport import_games(const GameSource& source, const Watch& watch = {}) const;

    /// The games in the order of their files. What a stopped call returns is of no use.
    Stored<std::string> as_pgn(std::span<const GameSummary> games, const Watch& watch = {}) const;

private:
    LibraryIndex current_index(std::vector<StoreProblem>& problems, const Watch& watch) const;
    void save_index(const LibraryIndex& index) const;
    Stored<std::vector<GameSummary>> summarize_file(const std::string& name,
                                                    const Watch& watch) const;
    GameReader reader(const Watch& watch) const;
    Path path_of(const std::string& name) const;
    Stored<Lock> lock() const;
    Stored<Deletion::Cut> cut_out(const GameSummary& game, LibraryIndex& index) const;
    Stored<> put_back(const Deletion::Cut& cut) const;

    Path data_folder_;
    Storage& storage_;
    WallClock clock_;
};

}  // namespace ferz
