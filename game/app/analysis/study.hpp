#pragma once

#include <string>

#include "play/game_record.hpp"

namespace ferz {

/// Something to be read from its start, and not a game that two people played.
bool is_study(const GameRecord& game);

struct StudyTitle {
    /// Of the whole, where it has chapters.
    std::string study;
    /// Empty for what is no study, or has no title.
    std::string chapter;
};

StudyTitle title_of(const GameRecord& game);

}  // namespace ferz
