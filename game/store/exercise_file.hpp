#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/shared_file.hpp"

namespace ferz {

/// The player's sets of positions, and scores in the classic games.
struct ExerciseShelf {
    /// By name. Each position is a game in PGN, as `game_of` writes an exercise.
    std::map<std::string, std::vector<std::string>> sets;
    /// The set that a gathered position goes to.
    std::string gathering;
    /// The best score in each game that was guessed to its end, out of 100.
    std::map<std::string, int> classics;

    /// Makes the set if there is none. Adds nothing that it holds already.
    void add(const std::string& set, const std::vector<std::string>& positions);
};

/// The shelf in `exercises.json`.
class ExerciseFile : public SharedFile<ExerciseShelf> {
public:
    explicit ExerciseFile(const Path& data_folder, Storage& storage = local_disk());
};

}  // namespace ferz
