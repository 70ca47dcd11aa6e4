#pragma once

#include "analysis/analyst.hpp"
#include "analysis/decision.hpp"
#include "analysis/tactic.hpp"

namespace ferz {

/// What the opponent would win if the side to move passed.
struct Threat {
    /// Starts with the opponent's move.
    Line line;
    Tactic tactic;
};

/// Gives nothing in check, where no pass can be imagined.
std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation);

}  // namespace ferz
