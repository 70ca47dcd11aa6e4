#pragma once

#include <optional>
#include <vector>

#include "analysis/decision.hpp"
#include "analysis/planner.hpp"
#include "analysis/tactic.hpp"
#include "analysis/threats.hpp"

namespace ferz {

/// What the searches find in one position. A hint and both sides' plans are read from it.
struct Soundings {
    /// The best first. None if the game is over.
    std::vector<SearchLine> lines;
    /// The other side's lines, were it to move. None in check.
    std::vector<SearchLine> free_lines{};
    std::optional<Threat> threat{};
};

Soundings take_soundings(Analyst& analyst, const Decision& decision);

/// The sound lines for this player, of which the book's and the natural ones count for more.
std::vector<PlanLead> leads_for(const Decision& decision, const Soundings& soundings);

/// The first step of the plan for the side to move.
struct Hint {
    /// Starts with the recommended move.
    Line line;
    Manoeuvre step;
    /// The blow that the line carries out. Its length is 0 if there is none.
    Tactic tactic{};
    /// What a quiet move wins on the way, by the move after it.
    BoardPiece prize{};
};

/// Nothing if there is no legal move.
std::optional<Hint> hint_from(const Decision& decision, const Soundings& soundings);
std::optional<Hint> find_hint(Analyst& analyst, const Decision& decision);

}  // namespace ferz
