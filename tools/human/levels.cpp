// Plays the levels against each other, and shows their deliberations to calibrate.py.
// See docs/opponent.md.

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "matches.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "opponent/human_player.hpp"
#include "timings.hpp"

namespace {

using namespace ferz;

constexpr const char* usage = R"(Usage: measure-levels COMMAND
  match RATING RIVAL GAMES    RIVAL is a rating, or 0 for the scripted novice
  finish RATING GAMES         queen, then rook, against a bare king that the same level defends
  settle RATING PLAYERS       that level as the player, for 30 games under "Match my level"
  timings                     time a move, time to cancel, and the end of a one-minute game
  deliberate RATING           for each line of UCI moves: move, chance and misgiving by candidate
)";

void print_score(const std::string& title, const ResultTally& score) {
    const double games = score.games();
    const double mean = (score.wins + 0.5 * score.draws) / games;
    const double variance = (score.wins + 0.25 * score.draws) / games - mean * mean;
    fmt::print("{}: +{} ={} -{}, {:.1f}% ± {:.1f}\n", title, score.wins, score.draws, score.losses,
               100 * mean, 100 * std::sqrt(variance / games));
}

Color side_in(int game) {
    return game % 2 == 0 ? White : Black;
}

void match(int rating, int rival_rating, int games) {
    const Mover player = level_mover(rating);
    const Mover rival = rival_rating == 0 ? novice_move : level_mover(rival_rating);
    ResultTally score;
    for (int game = 0; game < games; ++game) {
        score.add(play_game(player, rival, side_in(game), static_cast<std::uint64_t>(game)));
    }
    print_score(fmt::format("{} against {}", rating,
                            rival_rating == 0 ? "the novice" : std::to_string(rival_rating)),
                score);
}

void finish(int rating, int games) {
    const Mover player = level_mover(rating);
    HumanPlayer defender;
    const Mover stubborn = [&](const GameSoFar& game, std::uint64_t seed) {
        return defender.choose({.game = game, .rating = rating, .seed = seed}, style_for(rating))
            .move;
    };
    for (const char piece : {'Q', 'R'}) {
        const Position start =
            parse_fen(fmt::format("8/8/8/4k3/8/8/8/3{}K3 w - - 0 50", piece)).value();
        ResultTally score;
        for (int game = 0; game < games; ++game) {
            score.add(play_game(player, stubborn, White, static_cast<std::uint64_t>(game), start));
        }
        fmt::print("{} mates with K{} against K in {} of {}\n", rating, piece, score.wins, games);
    }
}

void settle(int rating, int players) {
    constexpr int first_games = 10;
    constexpr int all_games = 30;
    const Mover player = level_mover(rating);
    ResultTally score;
    std::uint64_t seed = 0;
    for (int run = 0; run < players; ++run) {
        PlayerRating estimate;
        for (int game = 0; game < all_games; ++game) {
            const int rival = estimate.even_opponent();
            const PlayerResult result =
                play_game(player, level_mover(rival), side_in(game), seed++);
            estimate.add({.opponent_rating = rival, .result = result});
            if (game >= first_games) {
                score.add(result);
            }
        }
        fmt::print("rated {:.0f} after 5 games, {:.0f} after 10, {:.0f} after 30\n",
                   estimate.history()[5].rating, estimate.history()[first_games].rating,
                   estimate.current().rating);
    }
    print_score(fmt::format("{} after its first ten games", rating), score);
}

int deliberate(int rating) {
    HumanPlayer player;
    for (std::string line; std::getline(std::cin, line);) {
        OpponentRequest request{.rating = rating};
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            const std::optional<Move> move = parse_uci_move(request.game.position(), word);
            if (!move) {
                fmt::print(stderr, "illegal move {} in: {}\n", word, line);
                return 1;
            }
            request.game.play(*move);
        }
        for (const Candidate& candidate :
             player.deliberate(request, style_for(rating)).candidates) {
            fmt::print("{} {:.6f} {:.4f} ", to_uci(candidate.idea.move), candidate.idea.chance,
                       candidate.misgiving);
        }
        fmt::print("\n");
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string command = argc > 1 ? argv[1] : "";
    const auto number = [&](int index) { return std::atoi(argv[index]); };
    if (command == "deliberate" && argc == 3) {
        return deliberate(number(2));
    }
    if (command == "match" && argc == 5 && number(4) > 0) {
        match(number(2), number(3), number(4));
    } else if (command == "finish" && argc == 4 && number(3) > 0) {
        finish(number(2), number(3));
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
