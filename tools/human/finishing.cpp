#include "finishing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <memory>

#include "external/guest_engine.hpp"
#include "games/rated_games.hpp"
#include "matches.hpp"
#include "notation/fen.hpp"
#include "opponent/opponent.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// The level plays White.
struct Exercise {
    const char* name;
    const char* fen;
    PlayerResult goal = PlayerResult::Win;
};

constexpr auto far_ahead = std::to_array<Exercise>({
    {"queen", "8/8/8/4k3/8/8/8/3QK3 w - - 0 50"},
    {"rook", "8/8/8/4k3/8/8/8/3RK3 w - - 0 50"},
    {"queen, rook and pawns", "8/5pk1/6p1/8/8/8/PPP2PPP/3Q1RK1 w - - 0 35"},
});

constexpr auto standard_endings = std::to_array<Exercise>({
    {"queen", "8/8/8/4k3/8/8/8/3QK3 w - - 0 50"},
    {"rook", "8/8/8/4k3/8/8/8/3RK3 w - - 0 50"},
    {"two bishops", "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 50"},
    {"bishop and knight", "8/8/8/4k3/8/8/8/1N2KB2 w - - 0 50"},
    {"king and pawn", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 50"},
    {"queen against pawn", "K7/8/1Q6/8/8/8/3kp3/8 w - - 0 50"},
    {"queen against rook", "8/8/3rk3/8/8/8/8/2Q1K3 w - - 0 50"},
    {"Lucena", "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 50"},
    {"Lucena, centre pawn", "3K4/3P1k2/8/8/8/8/2r5/4R3 w - - 0 50"},
    {"against king and pawn", "8/8/8/4k3/4p3/8/8/4K3 w - - 0 50", PlayerResult::Draw},
    {"Philidor", "8/8/8/8/3kp3/7r/R7/4K3 w - - 0 50", PlayerResult::Draw},
    {"Philidor, third rank", "8/8/8/8/3kp3/R7/7r/4K3 w - - 0 50", PlayerResult::Draw},
    {"wrong bishop", "8/8/3b4/8/6kp/8/8/4K3 w - - 0 50", PlayerResult::Draw},
    {"bishop against rook", "8/8/3k4/7r/8/8/2B5/2K5 w - - 0 50", PlayerResult::Draw},
    {"knight against rook", "8/8/3k4/7r/8/3N4/3K4/8 w - - 0 50", PlayerResult::Draw},
});

/// A mover that plays on whatever the opponent thinks of the game.
Mover playing_on(int rating) {
    return [rating, opponent = std::make_shared<Opponent>()](const GameSoFar& game,
                                                             std::uint64_t seed) {
        return opponent->reply({.game = game, .rating = rating, .seed = seed, .pace = Pace::AtOnce})
            .move;
    };
}

void print_exercise(const Exercise& exercise, int rating, const Mover& rival, int games) {
    const Mover level = playing_on(rating);
    int moves = 0;
    const Mover counted = [&](const GameSoFar& game, std::uint64_t seed) {
        ++moves;
        return level(game, seed);
    };
    int reached = 0;
    for (int game = 0; game < games; ++game) {
        const PlayerResult result =
            play_game(counted, rival, White, static_cast<std::uint64_t>(game),
                      parse_fen(exercise.fen).value());
        reached += result >= exercise.goal ? 1 : 0;
    }
    fmt::print("{}, {}: {} {} of {}, {} moves a game\n", rating, exercise.name,
               exercise.goal == PlayerResult::Win ? "won" : "held", reached, games, moves / games);
}

bool can_mate_at_once(const Position& position) {
    return std::ranges::any_of(legal_moves(position),
                               [&](Move move) { return is_checkmate(position.after(move)); });
}

}  // namespace

void print_finishes(int rating, int games) {
    for (const Exercise& exercise : far_ahead) {
        print_exercise(exercise, rating, playing_on(1400), games);
    }
}

bool print_endings(int rating, int games, const std::string& engine) {
    Executor executor;
    GuestEngine guest(executor, engine, {{"Hash", "4"}});
    bool has_failed = false;
    const Mover expert = [&](const GameSoFar& game, std::uint64_t) {
        const auto answer = guest.think(
            {game.start(), game.moves(), "nodes 8000", std::chrono::minutes(1)}, std::stop_token());
        has_failed = has_failed || !answer;
        return answer ? answer->move : Move{};
    };
    if (!expert(GameSoFar(), 0)) {
        fmt::print(stderr, "{}: gives no move\n", engine);
        return false;
    }
    for (const Exercise& exercise : standard_endings) {
        print_exercise(exercise, rating, expert, games);
    }
    if (has_failed) {
        fmt::print(stderr, "{}: stopped answering, so these figures are void\n", engine);
    }
    return !has_failed;
}

bool print_mates_taken(const std::string& table) {
    constexpr int band = 200;
    constexpr int most_in_a_band = 800;
    const auto games = read_rated_games(table);
    if (!games) {
        fmt::print(stderr, "{}\n", games.error());
        return false;
    }
    struct Tally {
        int mates = 0;
        int by_people = 0;
        int by_opponent = 0;
    };
    std::map<int, Tally> tallies;
    Opponent opponent;
    std::uint64_t seed = 0;
    for (const HumanGame& record : *games) {
        OpponentRequest request{.pace = Pace::AtOnce};
        for (std::size_t ply = 0; record.split == Split::Test && ply < record.moves.size(); ++ply) {
            const Position& position = request.game.position();
            request.rating = std::min(record.ratings[position.side_to_move()], 2000);
            request.seed = ++seed;
            Tally& tally = tallies[request.rating / band * band];
            if (!can_mate_at_once(position)) {
                request.game.play(record.moves[ply]);
                continue;
            }
            if (tally.mates < most_in_a_band) {
                ++tally.mates;
                tally.by_people += is_checkmate(position.after(record.moves[ply])) ? 1 : 0;
                tally.by_opponent +=
                    is_checkmate(position.after(opponent.reply(request).move)) ? 1 : 0;
            }
            // Only those who miss a mate meet it again, so later ones would wrong people.
            break;
        }
    }
    for (const auto& [rating, tally] : tallies) {
        fmt::print("from {}: of {} mates in one, people take {} and the opponent {}\n", rating,
                   tally.mates, tally.by_people, tally.by_opponent);
    }
    return true;
}

}  // namespace ferz
