#pragma once

#include <optional>
#include <string>
#include <vector>

#include "insights/played_game.hpp"
#include "text/language.hpp"

namespace ferz {

struct GatheredGames {
    std::vector<PlayedGame> games;
    /// For each of those.
    std::vector<std::string> opponents;
    /// Not 0 for a game that starts from a later position.
    std::vector<int> first_plies;
    int unfinished = 0;
    int at_other_speeds = 0;
    std::optional<int> rating;
};

/// One line.
std::string insights_json(const GatheredGames& gathered, const Language& language);

std::string insights_sentences(const GatheredGames& gathered, const Language& language);

}  // namespace ferz
