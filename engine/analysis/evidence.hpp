#pragma once

#include "analysis/judgement.hpp"
#include "analysis/threats.hpp"

namespace ferz {

/// What is known of a fault beyond its two lines. Causes are tested against it.
struct Evidence {
    ThreatAccount played;
    ThreatAccount reply;
    ThreatAccount best;
    /// With the move undone: the mover's score if that side had passed and met the same reply.
    std::optional<Score> reply_after_pass{};
    std::optional<Tactic> reply_zugzwang{};
    std::optional<Tactic> best_zugzwang{};
};

/// Only what needs no search.
Evidence plain_evidence(const Judgement& judgement);

Evidence searched_evidence(Analyst& analyst, const Decision& decision, const Judgement& judgement);

/// The threats that stood before the judged move, and those that it made.
ThreatAccount account_of(Analyst& analyst, const Decision& decision, const Judgement& judgement);

}  // namespace ferz
