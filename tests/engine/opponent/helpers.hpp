#pragma once

#include <array>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>

#include "notation/fen.hpp"
#include "opponent/opponent.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz::test {

inline GameSoFar game_of(const std::string& uci_moves, std::string_view fen = start_fen) {
    GameSoFar game(position(fen));
    std::istringstream words(uci_moves);
    for (std::string word; words >> word;) {
        game.play(move(game.position(), word));
    }
    return game;
}

inline GameSoFar game_at(std::string_view fen) {
    return game_of("", fen);
}

inline GameSoFar play_out(GameSoFar game, std::array<int, 2> ratings, std::uint64_t seed,
                          int most_plies) {
    Opponent opponent;
    for (int ply = 0;
         ply < most_plies && status_of(game.position(), game.earlier()) == Status::Ongoing; ++ply) {
        const int rating = ratings[game.position().side_to_move()];
        const Move move = opponent.reply({.game = game, .rating = rating, .seed = seed}).move;
        REQUIRE(is_legal(game.position(), move));
        game.play(move);
    }
    return game;
}

}  // namespace ferz::test
