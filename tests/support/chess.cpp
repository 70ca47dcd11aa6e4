#include "support/chess.hpp"

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <stdexcept>

#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"

namespace ferz::test {

Position position(std::string_view fen) {
    const auto parsed = parse_fen(fen);
    if (!parsed) {
        throw std::invalid_argument("bad FEN in a test: " + std::string(fen));
    }
    return *parsed;
}

Move move(const Position& position, std::string_view uci) {
    const auto parsed = parse_uci_move(position, uci);
    if (!parsed) {
        throw std::invalid_argument(std::string(uci) + " is illegal in " + to_fen(position));
    }
    return *parsed;
}

Position after(Position position, std::string_view uci_moves) {
    std::istringstream words{std::string(uci_moves)};
    for (std::string word; words >> word;) {
        position.play(move(position, word));
    }
    return position;
}

std::vector<Position> random_game(const Position& start, int most_plies, std::mt19937_64& random) {
    std::vector<Position> game{start};
    for (int ply = 0; ply < most_plies; ++ply) {
        const MoveList moves = legal_moves(game.back());
        if (moves.empty()) {
            break;
        }
        game.push_back(game.back().after(moves[random() % moves.size()]));
    }
    return game;
}

std::optional<std::string> public_data(std::string_view relative_path) {
    const char* folder = std::getenv("FERZ_TEST_DATA");
    if (folder == nullptr || *folder == '\0') {
        std::cout << "Skipped: FERZ_TEST_DATA names no folder with " << relative_path << '\n';
        return std::nullopt;
    }
    return std::string(folder) + "/" + std::string(relative_path);
}

}  // namespace ferz::test
