#pragma once

#include <vector>

#include "analysis/judgement.hpp"
#include "analysis/threats.hpp"

/// Reasons that are no tactic.
namespace ferz {

/// What the first move of the line achieves, the weightiest first.
std::vector<Tactic> aims_of(const Line& line, const ThreatAccount& threats);

/// The same with only the threats that need no search.
std::vector<Tactic> aims_of(const Line& line);

/// What the played move spoils that the best move does not, the weightiest first.
std::vector<Tactic> flaws_of(const Decision& decision, const Judgement& judgement);

void sort_by_weight(std::vector<Tactic>& tactics);

}  // namespace ferz
