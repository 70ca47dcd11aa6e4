#pragma once

#include <array>
#include <optional>

namespace ferz {

/// The first engine's results. The two games of one opening are counted together, because the
/// opening's bias makes them depend on each other.
class MatchScore {
public:
    /// Half points: 0, 1 or 2 for each game.
    void add_pair(int first_game, int second_game);

    int games() const { return losses() + draws() + wins(); }
    int losses() const { return games_[0]; }
    int draws() const { return games_[1]; }
    int wins() const { return games_[2]; }
    /// From 0 to 1.
    double share() const;
    double elo() const;
    /// Half the width of the 95% interval.
    double elo_margin() const;
    /// The log-likelihood ratio of a gain of `better` Elo against one of `worse`.
    double log_likelihood_ratio(double worse, double better) const;

private:
    double pair_variance() const;

    std::array<int, 3> games_{};
    std::array<int, 5> pairs_{};
};

/// A sequential probability ratio test ends here, with 5% errors either way.
inline constexpr double sprt_bound = 2.944;

}  // namespace ferz
