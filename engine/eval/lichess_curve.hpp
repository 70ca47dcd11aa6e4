#pragma once

#include <cmath>

namespace ferz {

/// Winning chances out of 100, as Lichess fitted them to people's games.
inline double lichess_curve(double centipawns) {
    return 100 / (1 + std::exp(-0.00368208 * centipawns));
}

}  // namespace ferz
