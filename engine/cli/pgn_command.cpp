#include "cli/pgn_command.hpp"

#include <iostream>

#include "notation/pgn_writer.hpp"

namespace ferz {

int run_pgn(const GameFile& file, const Language& language) {
    return for_each_game(file, language, [](const PgnGame& game) { std::cout << to_pgn(game); });
}

}  // namespace ferz
