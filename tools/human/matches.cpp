#include "matches.hpp"

#include <memory>

#include "opponent/opponent.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {

Mover level_mover(int rating) {
    static const EngineSettings brisk_engine{.thinking_time = std::chrono::milliseconds(100)};
    return [rating, opponent = std::make_shared<Opponent>()](const GameSoFar& game,
                                                             std::uint64_t seed) {
        const OpponentReply reply = opponent->reply({.game = game,
                                                     .rating = rating,
                                                     .seed = seed,
                                                     .pauses = false,
                                                     .engine = brisk_engine});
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

PlayerResult play_game(const Mover& player, const Mover& rival, Color side, std::uint64_t seed,
                       const Position& start) {
    GameSoFar game(start);
    while (true) {
        const bool players_turn = game.position().side_to_move() == side;
        const Status status = status_of(game.position(), game.earlier());
        if (status != Status::Checkmate &&
            (status != Status::Ongoing || claims_in(game.position(), game.earlier()).any())) {
            return PlayerResult::Draw;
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
