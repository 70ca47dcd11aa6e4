#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "insights/findings.hpp"
#include "puzzles/exercise.hpp"
#include "store/library.hpp"
#include "text/language.hpp"

namespace ferz {

/// Which games of the library a report is of.
struct ReportScope {
    /// Empty for the player's own games.
    std::string name{};
    std::optional<GameSpeed> speed{};
    /// For games that give none.
    int rating = assumed_rating;
    /// Leaves out the old games with no review, which say nothing of mistakes.
    bool is_only_for_mistakes = false;

    bool operator==(const ReportScope&) const = default;
};

/// The report on one listing of the library.
struct LibraryReport {
    /// A mistake to try again.
    struct Retry {
        PlayerFault fault;
        /// Before the opponent's last move, if there was one.
        Position before;
        Move lead_in{};
        Move played{};

        Position position() const { return lead_in ? before.after(lead_in) : before; }
    };

    /// What was read from a game.
    struct Study {
        PlayedGame game;
        std::vector<Retry> retries{};
    };

    struct RetryInGame {
        const GameSummary* game;
        const Retry* retry;
    };

    std::shared_ptr<const LibraryListing> listing;
    ReportScope scope;
    /// The games that a GameMoment counts, the latest first. They lie in `listing`.
    std::vector<const GameSummary*> games{};
    /// How many there are of each speed, whatever the scope's.
    std::map<GameSpeed, int> speeds{};
    /// What the latest games against people say that the player's rating is.
    std::optional<int> rating{};
    PlayerReport figures{};
    std::vector<Finding> findings{};
    std::vector<Finding> diagnosis{};
    /// For each finding, the mistakes that show it, the costliest first.
    std::vector<std::vector<RetryInGame>> retries{};
    /// Every mistake, by the key of its position.
    std::map<Key, RetryInGame> mistakes{};
    /// By a game's digest and the player's side.
    std::map<std::pair<std::uint64_t, Color>, std::shared_ptr<const Study>> studies{};
};

/// Reads only the games that `earlier`, which may be null, has not. What a stopped call returns is
/// of no use.
LibraryReport report_on_library(const Library& library,
                                std::shared_ptr<const LibraryListing> listing, ReportScope scope,
                                const LibraryReport* earlier, const Watch& watch);

/// With the game's players and date as its caption.
Exercise exercise_of(const LibraryReport::RetryInGame& mistake, const Language& language);

/// The opening that a finding is about; null for any other.
const OpeningTally* opening_in(const Finding& finding);

}  // namespace ferz
