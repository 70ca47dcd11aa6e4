#pragma once

#include <array>
#include <span>
#include <string>

#include "store/game_summary.hpp"

namespace ferz {

/// How the games between two people have ended.
struct FriendsScore {
    /// In the order of the names that were asked about.
    std::array<int, 2> wins{};
    int draws = 0;

    int games() const { return wins[0] + wins[1] + draws; }
    /// "2", "2½" or "½".
    std::string points_text(std::size_t whose) const;

    bool operator==(const FriendsScore&) const = default;
};

/// Of the games that these two played out at this screen, with either colour.
FriendsScore score_between(std::span<const GameSummary> games,
                           const std::array<std::string, 2>& names);

}  // namespace ferz
