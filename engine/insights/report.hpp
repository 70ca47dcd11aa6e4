#pragma once

#include <span>

#include "insights/evidence.hpp"
#include "insights/norms.hpp"
#include "insights/played_game.hpp"

// What a player's games add up to. `findings.hpp` picks out what is worth saying.
namespace ferz {

/// A game, by its index among those that the report was made from, and where in it to look.
struct GameMoment {
    std::size_t game = 0;
    /// From 1 for the first move; 0 for the game as a whole.
    int ply = 0;

    bool operator==(const GameMoment&) const = default;
};

struct GameTally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::vector<GameMoment> moments{};

    int games() const { return wins + draws + losses; }
    /// The points of each game: 1, a half or 0.
    GameSample points() const;
    /// From 0 to 100.
    int percent() const;
};

struct OpeningTally {
    Color side = White;
    std::string name;
    GameTally tally{};
};

/// The faults that have one cause.
struct FaultTally {
    int count = 0;
    /// Those in which the chance was the player's own.
    int missed = 0;
    double loss = 0;
    /// The costliest of them in each game that has one, the costliest first.
    std::vector<GameMoment> moments{};
};

struct AccuracyPoint {
    std::size_t game = 0;
    std::string when;
    double accuracy = 0;
};

struct PlayerReport {
    /// The people with whom the player is compared.
    Norms norms = Norms();
    GameTally all;
    std::array<GameTally, 2> by_colour;
    /// The most played first.
    std::vector<OpeningTally> openings;
    std::vector<GameMoment> losses_on_time;

    // The rest comes from the games that have a review.
    GameSample accuracy;
    std::array<GameSample, game_phases.size()> accuracy_by_phase;
    /// The games that have a date, oldest first.
    std::vector<AccuracyPoint> accuracy_over_time;
    /// The costliest first.
    std::vector<std::pair<std::string, FaultTally>> by_motif;
    std::vector<std::pair<Theme, FaultTally>> by_theme;
    /// Also of the faults with no proven cause.
    double loss_of_all_faults = 0;
    /// The games in which the player had a won position, at the worst move from there on.
    GameTally won_positions;
    /// Those in which the player had a lost one, at the move that left it.
    GameTally lost_positions;
    ErrorsByPhase errors_by_phase;
    ErrorRate short_of_time;
    ErrorRate with_time;
    ErrorRate hurried;
};

/// The middle one of the ratings in the latest ten games that give one.
std::optional<int> rating_shown_by(std::span<const PlayedGame> games);

PlayerReport report_on(std::span<const PlayedGame> games, const Norms& norms = Norms());

}  // namespace ferz
