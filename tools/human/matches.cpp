#include "matches.hpp"

#include <fmt/core.h>

#include <cmath>
#include <memory>

#include "opponent/calculation.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

PlayerResult verdict_on(const GameSoFar& game, bool players_turn) {
    constexpr Score decisive = 250;
    const MoveList moves = legal_moves(game.position());
    const Score score =
        Calculation().weigh(game, moves, 1, {.depth = 10, .nodes = 30'000}).moves.front().score;
    if (std::abs(score) < decisive) {
        return PlayerResult::Draw;
    }
    return (score > 0) == players_turn ? PlayerResult::Win : PlayerResult::Loss;
}

}  // namespace

Mover level_mover(int rating, const std::optional<Character>& character,
                  const std::shared_ptr<Opponent>& opponent) {
    static const EngineSettings brisk_engine{.thinking_time = std::chrono::milliseconds(100)};
    return [rating, character, opponent](const GameSoFar& game, std::uint64_t seed) {
        const OpponentReply reply = opponent->reply({.game = game,
                                                     .rating = rating,
                                                     .seed = seed,
                                                     .engine = brisk_engine,
                                                     .character = character,
                                                     .pace = Pace::AtOnce});
        return reply.intent == OpponentIntent::Resign ? Move{} : reply.move;
    };
}

Move novice_move(const GameSoFar& game, std::uint64_t seed) {
    const Position& position = game.position();
    const MoveList moves = legal_moves(position);
    Move choice =
        moves[Dice(seed, static_cast<std::uint64_t>(position.ply())).next() % moves.size()];
    int best_prize = 0;
    for (const Move move : moves) {
        const Position next = position.after(move);
        if (is_checkmate(next)) {
            return move;
        }
        const int prize = exchange_values[position.captured_by(move)];
        if (prize > best_prize && next.attackers(next.side_to_move(), move.to()) == 0) {
            best_prize = prize;
            choice = move;
        }
    }
    return choice;
}

std::string describe_score(const ResultTally& score) {
    const double games = score.games();
    const double mean = (score.wins + 0.5 * score.draws) / games;
    const double variance = (score.wins + 0.25 * score.draws) / games - mean * mean;
    return fmt::format("+{} ={} -{}, {:.1f}% ± {:.1f}", score.wins, score.draws, score.losses,
                       100 * mean, 100 * std::sqrt(variance / games));
}

PlayerResult play_match_game(const Mover& player, const Mover& rival, int lower_rating,
                             int number) {
    return play_game(player, rival, number % 2 == 0 ? White : Black,
                     static_cast<std::uint64_t>(number), Position::start(),
                     lower_rating >= 1600 ? 6 : 0);
}

PlayerResult play_game(const Mover& player, const Mover& rival, Color side, std::uint64_t seed,
                       const Position& start, int men_at_verdict) {
    GameSoFar game(start);
    while (true) {
        const bool players_turn = game.position().side_to_move() == side;
        const Status status = status_of(game.position(), game.earlier());
        if (status != Status::Checkmate &&
            (status != Status::Ongoing || claims_in(game.position(), game.earlier()).any())) {
            return PlayerResult::Draw;
        }
        if (status == Status::Ongoing && count(game.position().occupied()) <= men_at_verdict) {
            return verdict_on(game, players_turn);
        }
        const Move move =
            status == Status::Checkmate ? Move{} : (players_turn ? player : rival)(game, seed);
        if (!move) {
            return players_turn ? PlayerResult::Loss : PlayerResult::Win;
        }
        game.play(move);
    }
}

}  // namespace ferz
