#include <cmath>

#include "helpers.hpp"
#include "opponent/dice.hpp"
#include "opponent/odds.hpp"
#include "opponent/player_rating.hpp"
#include "opponent/style.hpp"
#include "support/catch.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

/// Plays one game under "Match my level", by the Elo formula.
bool wins_matched_game(PlayerRating& rating, int strength, Dice& dice) {
    const int opponent = rating.even_opponent();
    const bool won = dice.chance(1 / (1 + std::pow(10, (opponent - strength) / 400.0)));
    rating.add(
        {.opponent_rating = opponent, .result = won ? PlayerResult::Win : PlayerResult::Loss});
    return won;
}

}  // namespace

TEST_CASE("Glicko-2 gives the figures of Glickman's worked example") {
    const std::array results{GlickoResult{1400, 30, 1}, GlickoResult{1550, 100, 0},
                             GlickoResult{1700, 300, 0}};
    const Glicko after = after_period({1500, 200, 0.06}, results);
    CHECK(after.rating == Approx(1464.06).margin(0.02));
    CHECK(after.deviation == Approx(151.52).margin(0.02));
    CHECK(after.volatility == Approx(0.05999).margin(0.00001));
}

TEST_CASE("Under Match my level a player of any strength scores about half after ten games") {
    const int strength = GENERATE(300, 800, 1300, 1800, 2300);
    constexpr int players = 200;
    Dice dice(1);
    int wins = 0;
    double error_after_five = 0;
    for (int player = 0; player < players; ++player) {
        PlayerRating rating;
        for (int game = 1; game <= 30; ++game) {
            wins += wins_matched_game(rating, strength, dice) && game > 10 ? 1 : 0;
            error_after_five += game == 5 ? std::abs(rating.even_opponent() - strength) : 0;
        }
    }
    CHECK(wins / (20.0 * players) == Approx(0.5).margin(0.1));
    CHECK(error_after_five / players < (strength <= default_rating + 500 ? 200 : 400));
}

TEST_CASE("A player who only loses, or only wins, stays on the scale and can come back") {
    PlayerRating loser;
    PlayerRating winner;
    for (int game = 0; game < 200; ++game) {
        loser.add({.opponent_rating = loser.even_opponent(), .result = PlayerResult::Loss});
        winner.add({.opponent_rating = winner.even_opponent(), .result = PlayerResult::Win});
    }
    CHECK(loser.even_opponent() == lowest_rating);
    CHECK(winner.even_opponent() == full_strength_rating);
    loser.add({.opponent_rating = lowest_rating, .result = PlayerResult::Win});
    CHECK(loser.even_opponent() > lowest_rating);
}

TEST_CASE("One loss to a far weaker level does not put the player below it") {
    PlayerRating rating = PlayerRating::starting_at(1200);
    rating.add({.opponent_rating = 500, .result = PlayerResult::Loss});
    CHECK(rating.even_opponent() == 700);
}

TEST_CASE("Games are scored under the nearest named level") {
    PlayerRating rating;
    rating.add({.opponent_rating = 790, .result = PlayerResult::Win});
    rating.add({.opponent_rating = 890, .result = PlayerResult::Draw});
    rating.add({.opponent_rating = 900, .result = PlayerResult::Loss});
    const auto scores = rating.scores_by_level();
    CHECK(scores[nearest_level(800)].wins == 1);
    CHECK(scores[nearest_level(800)].draws == 1);
    CHECK(scores[nearest_level(1000)].losses == 1);
    CHECK(scores[nearest_level(1000)].games() == 1);
    CHECK(rating.history().size() == 4);
}

TEST_CASE("Only the top of the slider is called full strength") {
    CHECK(level_ratings[nearest_level(full_strength_rating - 1)] == 2500);
    CHECK(level_ratings[nearest_level(9999)] == full_strength_rating);
    CHECK(level_ratings[nearest_level(-5)] == lowest_rating);
}

TEST_CASE("No trait gets worse as the rating rises") {
    for (int rating = lowest_rating; rating < full_strength_rating; rating += 10) {
        const Style lower = style_for(rating);
        const Style higher = style_for(rating + 10);
        CAPTURE(rating);
        CHECK((higher.blindness <= lower.blindness && higher.depth >= lower.depth &&
               higher.care >= lower.care && higher.nodes >= lower.nodes));
    }
}

TEST_CASE("Odds take a piece from the queen's side, with its castling right, or take time") {
    CHECK(to_fen(with_odds(Position::start(), Black, Odds::Rook)) ==
          "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    CHECK(to_fen(with_odds(Position::start(), White, Odds::Knight)) ==
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1");
    CHECK(with_odds(Position::chess960(0), Black, Odds::Queen).pieces(Black, Queen) == 0);
    CHECK(with_odds(Position::start(), Black, Odds::HalfTime) == Position::start());
    CHECK(with_odds(5min, Odds::FifthOfTime) == 1min);
    CHECK(with_odds(5min, Odds::Queen) == 5min);
    for (const Odds odds : all_odds) {
        CHECK(odds_from_code(odds_code(odds)) == odds);
    }
}
