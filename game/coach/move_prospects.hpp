#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/analyst.hpp"
#include "analysis/chances.hpp"
#include "opponent/game_so_far.hpp"

namespace ferz {

/// How likely a move is, and how good.
struct MoveProspect {
    Move move{};
    /// That a person of the rating would play it, from 0 to 1.
    double chance = 0;
    /// For the side that makes it. Nothing until it is judged.
    std::optional<Score> score{};
    Verdict verdict = Verdict::Good;
};

/// The few moves that people of a rating choose most, and those of `also`, the likeliest first.
std::vector<MoveProspect> likely_moves(const GameSoFar& game, int rating,
                                       std::span<const Move> also);

/// Gives each its score and verdict, and adds the best move if it is missing.
std::vector<MoveProspect> judged_moves(Analyst& analyst, const GameSoFar& game, int rating,
                                       std::span<const Move> also);

}  // namespace ferz
