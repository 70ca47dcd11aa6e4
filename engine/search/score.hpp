#pragma once

#include "eval/centipawns.hpp"

namespace ferz {

inline constexpr int max_ply = 128;
inline constexpr Score mate_score = 32000;
inline constexpr Score infinite_score = mate_score + 1;
inline constexpr Score no_score = mate_score + 2;
/// Scores from here up are mates.
inline constexpr Score lowest_mate_score = mate_score - 2 * max_ply;

constexpr Score mate_in(int plies) {
    return mate_score - plies;
}

constexpr Score mated_in(int plies) {
    return plies - mate_score;
}

constexpr bool is_mate(Score score) {
    return score >= lowest_mate_score || score <= -lowest_mate_score;
}

/// Full moves to mate for a mate score; negative or zero for the side that gets mated.
constexpr int moves_to_mate(Score score) {
    return score > 0 ? (mate_score - score + 1) / 2 : -(mate_score + score) / 2;
}

}  // namespace ferz
