#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/move.hpp"
#include "search/score.hpp"

namespace ferz {

/// The clock of the side to move.
struct SearchClock {
    std::chrono::milliseconds remaining{0};
    std::chrono::milliseconds increment{0};
    /// Moves until more time is added; 0 if it never is.
    int moves_to_go = 0;
    /// Time that is lost on each move outside the search.
    std::chrono::milliseconds overhead{10};
};

/// What to search and when to stop. The first limit reached ends the search; with none, only
/// the stop token does. Depth 1 is always finished, so there is always a move.
struct SearchLimits {
    int depth = max_ply - 1;
    /// Stop at once after this many nodes.
    std::optional<std::uint64_t> nodes;
    /// Start no new depth after this many nodes.
    std::optional<std::uint64_t> soft_nodes;
    std::optional<std::chrono::milliseconds> move_time;
    std::optional<SearchClock> clock;
    /// Stop on finding a mate in at most this many moves.
    std::optional<int> mate;
    /// How many of the best moves get a line and an exact score.
    int lines = 1;
    /// Search only these moves; all if empty.
    std::vector<Move> only_moves;
    /// While this is true the search is on the other side's time, and no time limit applies.
    const std::atomic<bool>* pondering = nullptr;
};

}  // namespace ferz
