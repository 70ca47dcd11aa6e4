#pragma once

#include <optional>
#include <vector>

#include "coach/repertoire.hpp"
#include "repertoire/gaps.hpp"

namespace ferz {

/// One chapter, paused or not, or else all of a colour's that are not paused.
struct DrillScope {
    Color side = White;
    const Chapter* chapter = nullptr;
};

/// Lines that between them ask every move that is due or new. Those that are due come first, and
/// within each kind the likeliest. Each runs from its chapter's start, and on through
/// transpositions.
std::vector<RepertoireLine> lines_to_drill(const Repertoire& repertoire, DrillScope scope,
                                           WallTime now, const Coverage& coverage = {});

/// When the first move falls due, of those that have been asked.
std::optional<WallTime> next_due(const Repertoire& repertoire, DrillScope scope);

}  // namespace ferz
