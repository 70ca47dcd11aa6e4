#pragma once

#include <optional>

#include "analysis/assessment.hpp"
#include "analysis/tactic.hpp"

/// The account of threats: let a side pass, and see what the other would win.
namespace ferz {

/// What a side would win if the other passed.
struct Threat {
    /// Starts with the threatened move, from the position after the pass.
    Line line;
    Tactic tactic;
};

/// What the opponent would do with a free move.
struct FreeMove {
    /// The best free move, whether it wins anything or not. No move in check.
    Move wish{};
    /// The score of the side that passes.
    std::optional<Score> score{};
    /// The one that a learner has to see first: mate in one, a piece under attack, then the rest.
    std::optional<Threat> threat{};
    /// How much the free move is worth, in centipawns.
    Score gain = 0;
};

/// Lets the side to move pass. `score` is that side's without the pass. If `earlier` is given, in
/// which the opponent was to move, a threat that could be carried out there does not count.
FreeMove after_passing(Analyst& analyst, const PositionInGame& situation, Score score,
                       Effort effort, const Position* earlier = nullptr);

/// The threat against the side to move. Nothing in check, where no pass can be imagined.
std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation);

/// Whether the threat can be carried out as it is in `position`, where its maker is to move.
bool still_works(const Threat& threat, const Position& position);

/// The threats round one move.
struct ThreatAccount {
    /// The opponent's, before the move.
    FreeMove before{};
    /// The mover's, after it. Its threat is one that the move made.
    FreeMove after{};
};

/// With no search: mates in one, and captures that pay by the count on their square.
ThreatAccount plain_account(const Position& position, Move move);

}  // namespace ferz
