#pragma once

#include "analysis/judgement.hpp"
#include "notation/annotations.hpp"

namespace ferz {

/// The line's first move in `colour`, and in yellow what that move brings under attack.
std::vector<CommentMark> arrows_for(const Line& line, const Tactic& tactic,
                                    CommentMark::Colour colour);

/// The main cause of a fault, red for the opponent's play and green for the mover's. With no
/// cause, the reply and the better move. For a sound move, what it is aimed at.
std::vector<CommentMark> arrows_for(const Judgement& judgement);

}  // namespace ferz
