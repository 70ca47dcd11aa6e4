#pragma once

namespace ferz {

/// Centipawns for the side to move. The search adds distances to mate above `largest_evaluation`.
using Score = int;

inline constexpr Score largest_evaluation = 20000;

/// Scores from here up are wins by theory, and the network's stay below.
inline constexpr Score known_win = 5000;

/// Evaluations are trained so that the expected result is 1 / (1 + exp(-score / this)).
inline constexpr Score centipawns_per_logit = 200;

}  // namespace ferz
