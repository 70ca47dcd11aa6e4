#pragma once

#include <optional>
#include <vector>

#include "analysis/hint.hpp"
#include "analysis/openings.hpp"
#include "analysis/standing.hpp"
#include "notation/annotations.hpp"

namespace ferz {

/// All that the coach makes of one position.
struct Outlook {
    PositionStanding standing;
    /// What the side that is not to move would win by a free move.
    std::optional<Threat> threat{};
    /// Nothing if the game is over.
    std::optional<Hint> hint{};
    /// That of the side to move first. The other side has none while it gives check or is mated.
    std::vector<Plan> plans{};
    /// Only in a position of the book.
    std::optional<Opening> opening{};
};

Outlook find_outlook(Analyst& analyst, const Decision& decision);

/// An arrow for each move of the plan, and a yellow circle on the enemy man that it aims at.
std::vector<CommentMark> arrows_for(const Plan& plan, CommentMark::Colour colour);

}  // namespace ferz
