#pragma once

#include <cstddef>
#include <optional>

#include "notation/pgn_error.hpp"
#include "notation/pgn_splitter.hpp"

namespace ferz {

/// One way to read a game's moves, as far as it is lawful.
struct MovesRead {
    GameTree tree;
    std::optional<PgnError> error{};
    /// How many tokens it got through.
    std::size_t tokens = 0;
    /// As PgnGame's.
    int missing_move = 0;
};

/// With no `letters`, the pieces are English, Russian or figurines.
MovesRead read_moves(const RawGame& raw, const Position& start, const LetterSet* letters);

}  // namespace ferz
