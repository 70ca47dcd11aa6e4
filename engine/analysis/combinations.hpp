#pragma once

#include <vector>

#include "analysis/tactic.hpp"

namespace ferz {

/// The motifs that only several moves together make, such as a decoy or an in-between move.
/// Whether they come out ahead is for `convincing_tactics` to judge.
std::vector<Tactic> combinations_in(const Line& line);

}  // namespace ferz
