#pragma once

#include <cstdint>

#include "rules/move.hpp"
#include "search/score.hpp"

namespace ferz {

struct MoveChoice {
    Move move{};
    /// The score of that move, and of the best one that was considered.
    Score score = 0;
    Score best_score = 0;
    int depth = 0;
    std::uint64_t nodes = 0;
    /// From 0, where one move was obvious, toward 1, where many looked alike.
    double doubt = 0;
};

}  // namespace ferz
