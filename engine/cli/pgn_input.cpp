#include "cli/pgn_input.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>

#include "notation/pgn_reader.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

int for_each_game(const std::string& path, const Language& language,
                  const std::function<void(PgnGame& game)>& take) {
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        file.peek();  // A folder opens, and fails only when it is read.
        if (file.fail()) {
            const std::string cause = file_error_text(errno, language);
            std::cerr << language.format("Cannot open {}: {}.", path, cause) << '\n';
            return 1;
        }
    }
    int status = 0;
    PgnReader reader(path == "-" ? std::cin : file);
    for (auto game = reader.next(); game && std::cout; game = reader.next()) {
        if (*game) {
            take(**game);
        } else {
            std::cerr << path + ": " + describe(game->error(), language) + '\n';
            status = 1;
        }
    }
    if (!std::cout.flush()) {
        const std::string cause = file_error_text(errno, language);
        std::cerr << language.format("Cannot write the output: {}.", cause) << '\n';
        return 1;
    }
    return status;
}

}  // namespace ferz
