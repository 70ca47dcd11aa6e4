#pragma once

#include <vector>

#include "analysis/judgement.hpp"

/// Reasons that are no tactic.
namespace ferz {

/// What the first move of the line achieves, the weightiest first.
std::vector<Tactic> aims_of(const Line& line);

/// What the played move spoils that the best move does not, the weightiest first.
std::vector<Tactic> flaws_of(const Decision& decision, const Judgement& judgement);

/// At most one each of: a flaw of the move, an aim of the reply, and an aim of the best move.
/// An aim counts only if the other line does not achieve it as well.
std::vector<Cause> positional_causes(const Decision& decision, const Judgement& judgement);

}  // namespace ferz
