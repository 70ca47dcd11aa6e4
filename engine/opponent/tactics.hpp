#pragma once

#include "rules/position.hpp"

// Short searches that count material alone. The networks were trained on their results.
namespace ferz {

/// Whether the piece that moves gives check itself.
bool checks_directly(const Position& position, Move move);

/// Alpha-beta on material over captures, and over every answer to a check.
int play_out_captures(const Position& position, int alpha, int beta, int plies_left);

/// What a move changes by force beyond the plain captures, in centipawns. A mate counts 1000.
struct Tactics {
    /// By a threat that no answer meets.
    int wins = 0;
    /// To an answer that begins with a check or a sacrifice.
    int loses = 0;
};

Tactics tactics_after(const Position& after);

}  // namespace ferz
