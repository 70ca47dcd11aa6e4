#pragma once

#include <functional>
#include <string>

#include "notation/pgn_game.hpp"
#include "text/language.hpp"

namespace ferz {

/// Streams the games of a file, or of standard input for "-", to `take`, which prints to standard
/// output. Whatever cannot be read or printed is reported on standard error. Returns the exit
/// status.
int for_each_game(const std::string& path, const Language& language,
                  const std::function<void(PgnGame& game)>& take);

}  // namespace ferz
