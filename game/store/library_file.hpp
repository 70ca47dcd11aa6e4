#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "store/game_identity.hpp"
#include "store/saved_game.hpp"
#include "system/disk.hpp"

namespace ferz {

/// One game as the library holds it.
///
/// The name ends in a hash of the text, so a file is never overwritten: a changed game is a new
/// file that replaces the one it grew from. Two windows that go on from the same game thus each
/// keep theirs, with no lock.
struct LibraryFile {
    std::string name;
    std::string text;
};

/// Turning the board, or analysing a finished game without a move, gives the same file.
LibraryFile library_file_for(const SavedGame& game, GameOrigin copy_of = {});

/// Whether a name is of the kind that `library_file_for` gives.
bool is_name_of_filed_game(std::string_view name);

Path library_folder(const Path& data_folder);

/// The PGN files of a folder. None if there is no such folder.
Stored<std::vector<std::string>> pgn_names_in(Storage& storage, const Path& folder);

/// A path that no file has, or whose file holds just `content`, as close to `wanted` as can be.
Path free_path(Storage& storage, const Path& wanted, std::optional<std::string_view> content = {});

/// Writes `file`, and then removes the file named `replaced` unless someone has edited it.
Stored<> put_in_library(Storage& storage, const Path& data_folder, const LibraryFile& file,
                        const std::string& replaced);

}  // namespace ferz
