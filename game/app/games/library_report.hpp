#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "coach/practice_book.hpp"
#include "insights/findings.hpp"
#include "store/library.hpp"

namespace ferz {

/// The report on the player's games in one listing of the library.
struct LibraryReport {
    struct Retry {
        PlayerFault fault;
        MistakeCard card;
    };

    /// What was read from a reviewed game.
    struct Study {
        std::optional<ReviewedPlay> play;
        std::vector<Retry> retries;
    };

    std::shared_ptr<const LibraryListing> listing;
    /// The games that a GameMoment counts, the latest first. They lie in `listing`.
    std::vector<const GameSummary*> games;
    PlayerReport figures;
    std::vector<Finding> findings;
    /// For each finding, the mistakes that show it, the costliest first.
    std::vector<std::vector<MistakeCard>> retries;
    /// By a game's digest and the player's side.
    std::map<std::pair<std::uint64_t, Color>, Study> studies;
};

/// Reads only the reviewed games that `earlier`, which may be null, has not. What a stopped call
/// returns is of no use.
LibraryReport report_on_library(const Library& library,
                                std::shared_ptr<const LibraryListing> listing,
                                const LibraryReport* earlier, const Watch& watch);

/// The opening that a finding is about; null for any other.
const OpeningTally* opening_in(const Finding& finding);

}  // namespace ferz
