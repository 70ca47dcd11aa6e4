// Plays the levels against each other. See docs/making/opponent.md.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>

#include "finishing.hpp"
#include "likeness.hpp"
#include "matches.hpp"
#include "timings.hpp"
#include "traits.hpp"
#include "trials.hpp"

namespace {

using namespace ferz;

constexpr const char* usage = R"(Usage: measure-levels COMMAND
  match RATING RIVAL GAMES    RIVAL is a rating, or 0 for the scripted novice
  character ID GAMES          its score and its trait against the plain level
  finish RATING GAMES         how soon it mates from far ahead
  endings RATING GAMES UCI    the standard wins and draws against that engine
  foretell TABLE POSITIONS RATING...    how often its likeliest move is the person's
  blunders TABLE POSITIONS RATING...    how often it falls to a short tactic, beside people
  mates TABLE                 how often it takes a mate in one, beside the people of the test games
  settle RATING PLAYERS       that level as the player, for 30 games under "Match my level"
  timings                     time a move, time to cancel, and the end of a one-minute game
  deliberate RATING DEPTH     for calibrate.py
  choose RATING BLINDNESS HABIT DEPTH CARE    likewise
)";

void match(int rating, int rival_rating, int games) {
    const Mover player = level_mover(rating);
    const Mover rival = rival_rating == 0 ? novice_move : level_mover(rival_rating);
    ResultTally score;
    for (int game = 0; game < games; ++game) {
        score.add(play_match_game(player, rival, std::min(rating, rival_rating), game));
    }
    fmt::print("{} against {}: {}\n", rating,
               rival_rating == 0 ? "the novice" : std::to_string(rival_rating),
               describe_score(score));
}

void settle(int rating, int players) {
    constexpr int first_games = 10;
    constexpr int all_games = 30;
    const Mover player = level_mover(rating);
    ResultTally score;
    for (int run = 0; run < players; ++run) {
        PlayerRating estimate;
        for (int game = 0; game < all_games; ++game) {
            const int rival = estimate.even_opponent();
            const PlayerResult result = play_match_game(
                player, level_mover(rival), std::min(rating, rival), run * all_games + game);
            estimate.add({.opponent_rating = rival, .result = result});
            if (game >= first_games) {
                score.add(result);
            }
        }
        fmt::print("rated {:.0f} after 5 games, {:.0f} after 10, {:.0f} after 30\n",
                   estimate.history()[5].rating, estimate.history()[first_games].rating,
                   estimate.current().rating);
    }
    fmt::print("{} after its first ten games: {}\n", rating, describe_score(score));
}

bool compare_with_people(void (*print)(const std::vector<HumanGame>&, int, int), const char* table,
                         int positions, std::span<char*> ratings) {
    const auto games = read_rated_games(table);
    if (!games) {
        fmt::print(stderr, "{}\n", games.error());
        return false;
    }
    for (const char* rating : ratings) {
        print(*games, std::atoi(rating), positions);
        std::fflush(stdout);
    }
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string command = argc > 1 ? argv[1] : "";
    const auto number = [&](int index) { return std::atoi(argv[index]); };
    if (command == "deliberate" && argc == 4) {
        Style style = style_for(number(2));
        style.blindness = 0;
        style.depth = number(3);
        return print_deliberations(number(2), style) ? 0 : 1;
    }
    if (command == "choose" && argc == 7) {
        const Style style{std::atof(argv[3]), std::atof(argv[4]), std::atof(argv[5]),
                          std::atof(argv[6]), style_for(number(2)).nodes};
        return print_choices(number(2), style) ? 0 : 1;
    }
    if ((command == "foretell" || command == "blunders") && argc >= 5 && number(3) > 0) {
        const auto print = command == "foretell" ? print_foretelling : print_short_blunders;
        return compare_with_people(print, argv[2], number(3), {argv + 4, argv + argc}) ? 0 : 1;
    }
    if (command == "mates" && argc == 3) {
        return print_mates_taken(argv[2]) ? 0 : 1;
    }
    if (command == "endings" && argc == 5 && number(3) > 0) {
        return print_endings(number(2), number(3), argv[4]) ? 0 : 1;
    }
    if (command == "match" && argc == 5 && number(4) > 0) {
        match(number(2), number(3), number(4));
    } else if (command == "finish" && argc == 4 && number(3) > 0) {
        print_finishes(number(2), number(3));
    } else if (command == "character" && argc == 4 && character_with_id(argv[2]) && number(3) > 0) {
        print_trait(*character_with_id(argv[2]), number(3));
    } else if (command == "settle" && argc == 4 && number(3) > 0) {
        settle(number(2), number(3));
    } else if (command == "timings" && argc == 2) {
        print_timings();
    } else {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    return 0;
}
