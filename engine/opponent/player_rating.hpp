#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "opponent/glicko.hpp"
#include "opponent/levels.hpp"

namespace ferz {

enum class PlayerResult { Loss, Draw, Win };

/// A game against the computer that counts: from the usual start, at one level, with no help.
struct RatedGame {
    std::int64_t finished_at = 0;  ///< Seconds since 1970, UTC.
    int opponent_rating = default_rating;
    PlayerResult result = PlayerResult::Draw;

    bool operator==(const RatedGame&) const = default;
};

struct ResultTally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(PlayerResult result);
    int games() const { return wins + draws + losses; }
};

/// The player's rating. It follows from the games alone, so they are all that needs storing.
class PlayerRating {
public:
    /// For a player who has said how strong they are.
    static PlayerRating starting_at(int rating) {
        PlayerRating stated;
        stated.history_.front().rating = rating;
        return stated;
    }

    void add(const RatedGame& game);

    const std::vector<RatedGame>& games() const { return games_; }

    /// The rating before any game, and then after each.
    const std::vector<Glicko>& history() const { return history_; }

    const Glicko& current() const { return history_.back(); }

    /// The opponent that gives an even game.
    int even_opponent() const;

    /// In the order of level_ratings.
    std::array<ResultTally, level_ratings.size()> scores_by_level() const;

private:
    static constexpr double first_deviation = 500;

    double least_deviation() const;

    std::vector<RatedGame> games_;
    std::vector<Glicko> history_{{.rating = default_rating, .deviation = first_deviation}};
};

}  // namespace ferz
