#pragma once

#include <map>
#include <string>
#include <string_view>

#include "insights/played_game.hpp"

namespace ferz {

/// The names of the figures in a table of norms. All are shares, between 0 and 1.
namespace norm {

inline constexpr std::string_view accuracy = "accuracy";
/// Of the won positions.
inline constexpr std::string_view wins_let_slip = "wins-let-slip";
/// Errors, of the moves of each kind.
inline constexpr std::string_view short_of_time = "errors.short-of-time";
inline constexpr std::string_view hurried = "errors.hurried";
inline constexpr std::string_view unhurried = "errors.unhurried";
std::string errors_in(PlayPhase phase);
/// Of all that faults cost.
std::string cost_of(Theme theme);
/// Of the games that are lost with such a clock.
std::string losses_on_time(const TimeOfGame& time);

}  // namespace norm

double log_odds(double share);
double share_with_log_odds(double value);

/// How people of one rating play. `tools/insights` works the figures out from their games.
class Norms {
public:
    /// A table gives each figure at these two ratings, and a straight line joins their log odds.
    static constexpr int lowest_rating = 800;
    static constexpr int highest_rating = 2200;

    /// From the table that comes with the game.
    explicit Norms(int rating = assumed_rating);
    Norms(int rating, std::string_view table);

    /// The nearest hundred that the table covers.
    int rating() const { return rating_; }
    bool has(std::string_view figure) const { return figures_.contains(figure); }
    /// Never 0: what the sample has not shown is rare, but not unheard of.
    double of(std::string_view figure) const;

private:
    int rating_;
    std::map<std::string, double, std::less<>> figures_;
};

}  // namespace ferz
