#pragma once

#include <string>
#include <string_view>

#include "store/disk.hpp"
#include "store/saved_game.hpp"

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
LibraryFile library_file_for(const SavedGame& game);

std::string library_folder(const std::string& data_folder);

/// Writes `file`, and then removes the file named `replaced` unless someone has edited it.
Stored<> put_in_library(const Disk& disk, const std::string& data_folder, const LibraryFile& file,
                        const std::string& replaced);

}  // namespace ferz
