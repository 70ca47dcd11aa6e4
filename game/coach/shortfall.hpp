#pragma once

#include <cstdint>
#include <optional>

#include "analysis/line.hpp"

namespace ferz {

/// How a try falls short of the idea that the task's solution carries out.
struct Shortfall {
    enum class Kind : std::uint8_t {
        AttacksNothing,
        /// The piece attacks the man on `subject` and no other, where the solution forks.
        AttacksOnlyOne,
        PinsNothing,
        /// The man on `subject` is pinned, and gets no new attacker.
        SparesPinnedMan,
        SkewersNothing,
        UncoversNothing,
        /// The man on `subject` still has a safe move.
        LeavesWayOut,
        /// The man on `subject` still guards what the solution wins.
        LeavesDefender,
        TakesNothing,
        /// The solution attacks the man on `subject`.
        MissesTarget,
        OffCentre,
        OnTheEdge,
        LessScope,
        NoOutpost,
        ClosedFile,
        KingStaysAway,
    };

    Kind kind;
    Square subject = NoSquare;
};

/// `solution` starts where the try was made. Nothing if the try has all that the board shows of
/// the solution's idea, and so fails only to the answer.
std::optional<Shortfall> shortfall_of(const Line& solution, Move tried);

}  // namespace ferz
