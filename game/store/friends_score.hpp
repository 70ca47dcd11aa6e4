#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/game_summary.hpp"

namespace ferz {

/// "2", "2½" or "½".
std::string points_text(int wins, int draws);

/// How the games between two people have ended.
struct FriendsScore {
    std::array<std::string, 2> names{};
    std::array<int, 2> wins{};
    int draws = 0;

    int games() const { return wins[0] + wins[1] + draws; }
    std::string points_of(std::size_t whose) const { return points_text(wins.at(whose), draws); }
    /// "Anna 2½ – 1½ Boris".
    std::string text() const;
};

/// For each two who have played a game out at this screen, with either colour, in the order of the
/// games.
std::vector<FriendsScore> scores_of_friends(std::span<const GameSummary> games);

/// That of these two, with their names as they are given here.
std::optional<FriendsScore> score_between(std::span<const FriendsScore> scores,
                                          const std::array<std::string, 2>& names);

}  // namespace ferz
