#pragma once

#include "analysis/tactic.hpp"

namespace ferz {

/// The patterns that the attacker's move at `ply` makes and the line then uses.
/// Whether they come out ahead is for `find_tactics` to judge.
std::vector<Tactic> patterns_at(const Line& line, int ply);

/// The attacker's first promotion.
std::optional<Tactic> promotion_in(const Line& line);

}  // namespace ferz
