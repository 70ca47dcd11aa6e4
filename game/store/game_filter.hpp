#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "store/game_summary.hpp"

namespace ferz {

/// For the player.
enum class Outcome : std::uint8_t { Any, Won, Lost, Drawn, Unfinished };
enum class Opposition : std::uint8_t { Any, Computer, People };

/// Any for a decisive game in which the player's side is not known.
Outcome outcome_of(const GameSummary& game);

/// "Sicilian Defense" of "Sicilian Defense: Dragon Variation".
std::string_view opening_family_of(const GameSummary& game);

/// Empty against a level of Ferz's own, and where the player's side is not known.
std::string_view opponent_of(const GameSummary& game);

/// What is empty lets every game pass.
struct GameFilter {
    /// Each of its words must occur, in any case.
    std::string text{};
    Outcome outcome = Outcome::Any;
    Opposition opposition = Opposition::Any;
    /// An index into level_ratings.
    std::optional<std::size_t> level{};
    /// The player's.
    std::optional<Color> colour{};
    /// A family.
    std::string opening{};
    std::string opponent{};
    /// The first day: "2026-03-01".
    std::string since{};
    std::optional<bool> reviewed{};
    std::optional<bool> analyses{};

    bool operator==(const GameFilter&) const = default;
};

/// Games that are equal in it stay the latest first.
enum class GameOrder : std::uint8_t { Newest, Oldest, Result, Colour, Opening, Opponent, Reviewed };

/// The indices of the games that pass, of games that are given the latest first.
std::vector<std::size_t> filter_games(std::span<const GameSummary> games, const GameFilter& filter,
                                      GameOrder order = GameOrder::Newest);

/// The games against the levels that are nearest to one named step.
struct LevelTally {
    /// An index into level_ratings.
    std::size_t level = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;
    /// The levels that were really played.
    int lowest = 0;
    int highest = 0;

    bool operator==(const LevelTally&) const = default;
};

/// For each step against which a game was finished, weakest first.
std::vector<LevelTally> scores_by_level(std::span<const GameSummary> games);

/// "1700", or "1700–1850".
std::string levels_text(const LevelTally& tally);

struct NamedTally {
    std::string name;
    int games = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;

    bool operator==(const NamedTally&) const = default;
};

/// The commonest first.
std::vector<NamedTally> scores_by_opening(std::span<const GameSummary> games);
std::vector<NamedTally> scores_by_opponent(std::span<const GameSummary> games);

}  // namespace ferz
