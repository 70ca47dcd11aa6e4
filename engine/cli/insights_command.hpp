#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "cli/pgn_input.hpp"
#include "insights/time_of_game.hpp"
#include "system/executor.hpp"
#include "text/language.hpp"

namespace ferz {

struct InsightsRequest {
    std::string player;
    bool as_json = false;
    bool skips_review = false;
    std::optional<GameSpeed> speed = {};
    /// In place of the one that the games give.
    std::optional<int> rating = {};
};

/// Prints a report on one player's games. Returns the exit status.
int run_insights(Executor& executor, const GameFile& file, const InsightsRequest& request,
                 const Language& language, std::ostream& output);

}  // namespace ferz
