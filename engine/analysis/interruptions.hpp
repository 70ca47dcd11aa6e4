#pragma once

#include <vector>

#include "analysis/judgement.hpp"

namespace ferz {

/// When coach mode stops a game to offer a move back. Keep one for each game.
///
/// While the game is open, it stops every blunder and every plain loss of a piece, though someone
/// who has kept two stopped moves in a row is left alone for a while, but for a mate. Once the game
/// is lost, it stops only for a piece given away or a mate allowed, twice, and moves apart.
class Interruptions {
public:
    /// Whether to stop for this move of the player's. Call it once for each move.
    bool interrupts(const Judgement& judgement);

private:
    /// The positions after the moves that were stopped. To play one again is to insist on it.
    std::vector<Key> stopped_;
    /// The ply of the last stop, and how many stopped moves in a row were then played on from.
    int last_stop_ = 0;
    int kept_in_a_row_ = 0;
    bool awaits_answer_ = false;
    /// The plies of the stops since the game was last open.
    std::vector<int> stops_when_lost_;
};

}  // namespace ferz
