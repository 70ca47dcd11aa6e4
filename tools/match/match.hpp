#pragma once

#include "match/engine_game.hpp"

namespace ferz {

struct MatchOptions {
    std::array<EngineLaunch, 2> engines;
    GameConditions conditions;
    /// One FEN a line.
    std::string openings;
    int skipped_openings = 0;
    int games = 200;
    int concurrency = 1;
    /// Games are appended here, unless it is empty.
    std::string pgn;
    /// Empty, or the two Elo gains that the test decides between.
    std::vector<double> sprt;
};

/// Plays each opening with both colours, and prints the first engine's score.
/// Throws std::runtime_error for a bad file or an engine that will not start.
void run_match(const MatchOptions& options);

}  // namespace ferz
