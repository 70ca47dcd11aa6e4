#pragma once

#include "coach/puzzle_book.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// The player's tries at puzzles, one a line in puzzles.txt.
class PuzzleFile : public SharedFile<PuzzleBook> {
public:
    explicit PuzzleFile(const Path& data_folder, Storage& storage = local_disk());
};

}  // namespace ferz
