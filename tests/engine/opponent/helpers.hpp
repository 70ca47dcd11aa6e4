#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "notation/fen.hpp"
#include "opponent/request.hpp"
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

}  // namespace ferz::test
