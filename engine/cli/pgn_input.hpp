#pragma once

#include <functional>
#include <string>

#include "notation/pgn_game.hpp"
#include "notation/reading_options.hpp"
#include "text/language.hpp"

namespace ferz {

/// A file of games as the command line gives it. The path "-" is standard input.
struct GameFile {
    std::string path;
    ReadingOptions options{};
};

/// Streams the games of a file to `take`, which prints to standard output. Whatever cannot be read
/// or printed is reported on standard error, as is a guess at the encoding. Returns the exit
/// status.
int for_each_game(const GameFile& file, const Language& language,
                  const std::function<void(PgnGame& game)>& take);

}  // namespace ferz
