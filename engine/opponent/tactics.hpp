#pragma once

#include <functional>

#include "rules/position.hpp"

// Short searches of checks and captures. The networks were trained on their results.
namespace ferz {

/// Whether the piece that moves gives check itself.
bool checks_directly(const Position& position, Move move);

/// What a position is worth to the side to move, in centipawns.
using Yardstick = std::function<int(const Position&)>;

/// Alpha-beta over captures, and over every answer to a check.
int play_out_captures(const Position& position, int alpha, int beta, int plies_left,
                      const Yardstick& yardstick);

/// The material that a move changes by force beyond the plain captures, in centipawns. A mate
/// counts 1000.
struct Tactics {
    /// By a threat that no answer meets.
    int wins = 0;
    /// To an answer that begins with a check or a sacrifice.
    int loses = 0;
};

Tactics tactics_after(const Position& after);

}  // namespace ferz
