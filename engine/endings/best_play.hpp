#pragma once

#include <vector>

#include "endings/probe.hpp"
#include "rules/outcome.hpp"

namespace ferz {

struct ExactMove {
    Move move;
    /// For the side that plays it, counted from before the move.
    ExactResult result;
};

/// Every legal move, the best first; none unless the probe knows them all. The winner takes the
/// quickest way and the loser the longest. Among moves that are alike in that, the first keeps the
/// most material and leaves the fewest right answers. A third repetition counts as a draw.
std::vector<ExactMove> exact_moves(const EndingProbe& probe, const Position& position,
                                   KeyHistory earlier = {});

/// Best play by both sides: to the mate, or a few moves of a draw, as far as the probe knows it.
std::vector<Move> exact_line(const EndingProbe& probe, Position position, KeyHistory earlier = {});

}  // namespace ferz
