#pragma once

#include <cstdint>

namespace ferz {

/// How a player of some rating arrives at a move.
struct Style {
    /// The chance of overlooking each enemy piece for one turn.
    double blindness;
    /// The power to which the network's chances are raised: below 1, odd moves come to mind more.
    double habit;
    /// How far the candidates are calculated, in plies. A fraction is the chance of one more.
    double depth;
    /// How much a loss that the calculation shows puts the player off a move.
    double care;
    /// The most positions that one turn's calculation may visit.
    double nodes;
    /// How much each pawn's worth of score counts besides, even in a game that is won or dead
    /// level.
    double resolve = 0;
};

Style style_for(int rating);

}  // namespace ferz
