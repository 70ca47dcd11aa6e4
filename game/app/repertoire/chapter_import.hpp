#pragma once

#include <string>
#include <vector>

#include "repertoire/chapter.hpp"
#include "store/game_source.hpp"
#include "text/language.hpp"

namespace ferz {

struct ChaptersRead {
    std::vector<SharedChapter> chapters{};
    /// What could not be read, in words.
    std::string trouble{};
};

/// Each game of the source as a chapter. One that does not tell its colour goes to `side`.
ChaptersRead read_chapters(const GameSource& source, Color side, const Language& language,
                           const Watch& watch);

}  // namespace ferz
