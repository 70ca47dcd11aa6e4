// Reads games from standard input, and prints each with the moves that could come next.
#include <iostream>

#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "notation/san.hpp"
#include "rules/move_generation.hpp"
#include "text/pgn_text.hpp"

int main() {
    int status = 0;
    ferz::PgnReader reader(std::cin);
    while (auto read = reader.next()) {
        if (!*read) {
            std::cerr << describe(read->error(), ferz::Language()) << '\n';
            status = 1;
            continue;
        }
        ferz::PgnGame& game = **read;
        const ferz::NodeId last = game.tree.line_end();
        const ferz::Position& position = game.tree.position(last);
        for (const ferz::Move move : legal_moves(position)) {
            game.tree.annotation(last).comment += ' ' + to_san(position, move);
        }
        std::cout << to_pgn(game);
    }
    return status;
}
