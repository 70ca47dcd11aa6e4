// Prints the best move in the position that the argument gives as a FEN.
#include <iostream>

#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "search/searcher.hpp"
#include "text/setup_text.hpp"

int main(int argc, char** argv) {
    const auto position = ferz::parse_fen(argc > 1 ? argv[1] : ferz::start_fen);
    if (!position) {
        std::cerr << describe(position.error(), ferz::Language()) << '\n';
        return 1;
    }
    ferz::Searcher searcher;
    const ferz::Move best = searcher.search(*position, {}, {.depth = 10}).best_move();
    std::cout << (best ? to_san(*position, best) : "The game is over.") << '\n';
    return 0;
}
