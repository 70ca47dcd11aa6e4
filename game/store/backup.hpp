#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "store/autosave_file.hpp"
#include "store/roster.hpp"
#include "system/storage.hpp"
#include "system/watch.hpp"

// One zip file with all that a data folder holds. It knows no store, so a new one is in it unasked.
namespace ferz {

struct Backup {
    /// Local time: "2026-03-01 18:05:09".
    std::string made;
    /// Contents by path within the data folder.
    std::map<std::string, std::string> files{};
};

/// The bytes of a backup. It fails rather than leave a file out.
Stored<std::string> back_up(Storage& storage, const Path& data_folder, const std::string& now,
                            const Watch& watch = {});

/// Checks all of it. `name` is for the error.
Stored<Backup> read_backup(std::string_view bytes, const Path& name);

/// Whose files it holds. One from before there were several players holds the first.
Roster players_in(const Backup& backup);

struct Restoration {
    /// A backup of the folder as it was.
    Path kept_at;
    /// The games that were on this window's player's boards. Their file is the window's to write.
    std::vector<AutosavedGame> on_boards{};
};

/// Writes the backup's files into the folder, and neither deletes one nor writes over a game. The
/// stores notice by themselves. `playing` is the id of the player of the window that asks.
Stored<Restoration> restore(Storage& storage, const Path& data_folder, const Backup& backup,
                            const std::string& now, std::string_view playing = first_person,
                            const Watch& watch = {});

}  // namespace ferz
