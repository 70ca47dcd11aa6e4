#pragma once

#include <optional>
#include <string>

#include "play/game_record.hpp"
#include "play/ladder.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// Nothing unless the game was played out against a character from a starting position.
std::optional<LadderGame> as_ladder_game(const GameRecord& record);

/// The games against the characters, one a line in ladder.txt.
class LadderFile : public SharedFile<Ladder> {
public:
    explicit LadderFile(const Path& data_folder, Storage& storage = local_disk());

    void record(const LadderGame& game) {
        edit([game](Ladder& ladder) { ladder.add(game); });
    }
};

}  // namespace ferz
