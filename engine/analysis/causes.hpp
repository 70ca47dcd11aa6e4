#pragma once

#include <vector>

#include "analysis/judgement.hpp"

namespace ferz {

/// What differs between the played line and the best one, the main thing first.
std::vector<Cause> causes_of(const Decision& decision, const Judgement& judgement);

/// The capture that starts the line, if the exchange on its square pays, whatever comes later.
std::optional<Tactic> opening_capture(const Line& line);

/// What the mover did that lets this tactic of the reply work.
Slip slip_behind(const Judgement& judgement, const Tactic& tactic);

}  // namespace ferz
