#pragma once

#include <string>
#include <tl/expected.hpp>

#include "notation/pgn_game.hpp"
#include "notation/pgn_token.hpp"

namespace ferz {

struct JsonGame {
    std::string pgn;
    /// What the object says besides.
    Tags tags{};
};

/// One game of Chess.com's or Lichess's JSON, as that site's own PGN has it.
tl::expected<JsonGame, PgnCause> read_json_game(const std::string& object);

}  // namespace ferz
