#pragma once

#include <string>
#include <vector>

#include "notation/pgn_reader.hpp"
#include "store/game_summary.hpp"
#include "system/background_job.hpp"

namespace ferz {

/// A file of games or, with no path, a pasted text.
struct GameSource {
    std::string path;
    std::string text;
};

/// Lists are kept in memory, so they stop here; `ferz-engine pgn` has no such limit.
inline constexpr std::size_t most_listed_games = 200'000;
inline constexpr std::size_t most_listed_errors = 200;

struct SourceListing {
    /// The errno, if the file could not be opened.
    int open_error = 0;
    /// The games that can be opened.
    std::vector<GameSummary> games;
    /// The first of them, so that a single game need not be read twice.
    std::optional<PgnGame> first;
    std::vector<PgnError> errors;
    std::size_t bad_games = 0;
    bool cut_short = false;
};

/// Plays every game through. What a stopped reading returns is of no use.
SourceListing list_games(const GameSource& source, const Watch& watch = {});

/// The game with this number, from 1.
PgnResult read_game(const GameSource& source, long number, const Watch& watch = {});

}  // namespace ferz
