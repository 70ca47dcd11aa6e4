#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/friends_score.hpp"
#include "store/game_filter.hpp"
#include "store/library_choices.hpp"

namespace ferz {

struct NameInGames {
    /// As the latest game spells it.
    std::string name;
    int games = 0;
    bool is_the_players = false;

    bool operator==(const NameInGames&) const = default;
};

/// What a window shows of the library as a whole, worked out once for each listing.
struct LibrarySurvey {
    std::vector<LevelTally> levels;
    std::vector<NamedTally> openings;
    std::vector<NamedTally> opponents;
    std::vector<FriendsScore> friends;
    /// The player's first, and then the commonest.
    std::vector<NameInGames> names;
    /// A name that looks like the player's, and has not been asked about.
    std::optional<NameInGames> suggestion;
    /// How many finished games there are to learn from: the player's own, or all of them if the
    /// player has none.
    std::size_t to_study = 0;
    /// The indices of those that have no review, the latest first.
    std::vector<std::size_t> to_review;

    /// The commonest of the names that are not the player's, and have `typed` in them.
    std::vector<NameInGames> other_names(std::string_view typed, std::size_t most) const;
};

/// Tells each game which side the player had, and sums them up.
LibrarySurvey survey(std::span<GameSummary> games, const LibraryChoices& choices);

}  // namespace ferz
