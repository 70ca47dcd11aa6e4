#include "opponent/player_rating.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {
namespace {

constexpr double level_deviation = 50;
constexpr double settled_deviation = 80;  // Keeps up with a learner who is improving.
constexpr double settling_per_game = 0.82;
constexpr double lowest_player_rating = 100;
constexpr double highest_player_rating = 3000;

double points_for(PlayerResult result) {
    return result == PlayerResult::Win ? 1 : result == PlayerResult::Draw ? 0.5 : 0;
}

}  // namespace

void ResultTally::add(PlayerResult result) {
    ++(result == PlayerResult::Win ? wins : result == PlayerResult::Draw ? draws : losses);
}

void PlayerRating::add(const RatedGame& game) {
    games_.push_back(game);
    const std::array results{
        GlickoResult{.opponent_rating = static_cast<double>(game.opponent_rating),
                     .opponent_deviation = level_deviation,
                     .score = points_for(game.result)}};
    const Glicko before = current();
    Glicko next = after_period(before, results);
    // While the doubt is wide, Glicko's one straight step carries an upset far past the opponent.
    next.rating =
        std::clamp(next.rating, before.rating - before.deviation, before.rating + before.deviation);
    next.rating = std::clamp(next.rating, lowest_player_rating, highest_player_rating);
    next.deviation = std::clamp(next.deviation, least_deviation(), first_deviation);
    history_.push_back(next);
}

// Plain Glicko-2 grows sure of itself too soon when the first guess is far off. A run of nothing
// but wins, or losses, has bounded the player from one side only, so it leaves the doubt whole.
double PlayerRating::least_deviation() const {
    const PlayerResult first = games_.front().result;
    const bool one_sided =
        first != PlayerResult::Draw &&
        std::all_of(games_.begin(), games_.end(),
                    [first](const RatedGame& game) { return game.result == first; });
    if (one_sided) {
        return first_deviation;
    }
    return std::max(
        settled_deviation,
        first_deviation * std::pow(settling_per_game, static_cast<double>(games_.size())));
}

int PlayerRating::even_opponent() const {
    return clamp_rating(10 * static_cast<int>(std::lround(current().rating / 10)));
}

std::array<ResultTally, level_ratings.size()> PlayerRating::scores_by_level() const {
    std::array<ResultTally, level_ratings.size()> scores{};
    for (const RatedGame& game : games_) {
        scores[nearest_level(game.opponent_rating)].add(game.result);
    }
    return scores;
}

}  // namespace ferz
