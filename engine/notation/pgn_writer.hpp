#pragma once

#include <string>

#include "notation/pgn_game.hpp"

namespace ferz {

/// The game in PGN's export format, as UTF-8 with English letters, ending in an empty line. Any
/// text is safe in a tag or a comment.
std::string to_pgn(const PgnGame& game);

}  // namespace ferz
