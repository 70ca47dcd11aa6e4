#pragma once

#include <vector>

namespace ferz {

/// Numbers, one from each game, kept as what a comparison needs.
struct GameSample {
    int games = 0;
    double sum = 0;
    double sum_of_squares = 0;

    void add(double value);
    GameSample without(const GameSample& part) const;
    /// 0 for no games.
    double mean() const;
};

/// No pattern is claimed of fewer.
inline constexpr int fewest_games_for_a_pattern = 10;

/// How often a kind of finding may be claimed by chance. A report looks for about ten kinds.
inline constexpr double usual_risk = 0.01;

/// Whether `low` lies further below `high` than chance would put it more than one time in a
/// hundred. `comparisons` counts all those from which this one was picked.
bool is_surely_lower(const GameSample& low, const GameSample& high, int comparisons);

/// How much of something a game had, such as errors, and how much room for it, such as moves.
struct GameAmount {
    double amount = 0;
    double room = 1;
};

/// Something that each game adds to, in two parts.
struct GameShare {
    /// The least that one event adds.
    double unit = 1;
    std::vector<GameAmount> part{};
    std::vector<GameAmount> rest{};

    void add(GameAmount in_part, GameAmount in_rest) {
        part.push_back(in_part);
        rest.push_back(in_rest);
    }
};

/// A share of the player's, beside that of other people.
struct Comparison {
    double own = 0;
    double usual = 0;
    /// In standard errors, how far the share lies above all that may still be called usual.
    double excess = 0;
    /// Chance would give such an excess less often than the risk that was allowed.
    bool stands_out = false;
};

Comparison compare_with_usual(const GameShare& own, double usual, double risk = usual_risk);

/// There is a usual share, and the player's is at most a little above it.
bool is_no_worse_than_usual(const Comparison& comparison);

}  // namespace ferz
