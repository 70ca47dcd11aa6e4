#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/fen.hpp"
#include "notation/pgn_token.hpp"
#include "notation/san.hpp"

namespace ferz {

/// A move that could not be played, with what the rules need to explain why.
struct BadMove {
    SanError error;
    Position position;
};

/// Why a game, or a whole file, could not be read.
struct PgnError {
    PgnCause cause = PgnCause::NoGames;
    /// Both count from 1.
    long game = 0;
    long line = 0;
    /// The text at fault, or the name of the variant.
    std::string token{};
    std::optional<FenError> fen{};
    std::optional<BadMove> move{};
    /// The codes of the letter sets in which the game is lawful, one for each different game.
    std::vector<std::string> languages{};
    /// The file within an archive, whose lines `line` counts.
    std::string member{};
    /// A move that the numbers passed over before the fault, or 0.
    int missing_move = 0;
};

}  // namespace ferz
