#include "cli/pgn_command.hpp"

#include <iostream>

#include "cli/pgn_input.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {

int run_pgn(const std::string& path, const Language& language) {
    return for_each_game(path, language, [](const PgnGame& game) { std::cout << to_pgn(game); });
}

}  // namespace ferz
