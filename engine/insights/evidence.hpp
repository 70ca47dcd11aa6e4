#pragma once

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

/// Whether `low` lies further below `high` than chance would put it more than one time in twenty.
/// `comparisons` counts all those from which this one was picked. Never with under ten games each.
bool is_surely_lower(const GameSample& low, const GameSample& high, int comparisons);

/// The same for a sample of differences against zero.
bool is_surely_negative(const GameSample& differences, int comparisons);

}  // namespace ferz
