#pragma once

#include <optional>
#include <vector>

#include "analysis/judgement.hpp"

/// How a line wins what it wins, where its patterns do not say.
namespace ferz {

/// After the first move two pieces can be taken at a profit, and the line takes one of them.
std::optional<Tactic> two_in_danger(const Line& line);

/// Puts the fork or the threat that brings a gain about before a bare count of material. A fork
/// that the line does not collect is added only with `may_fork`.
void name_the_means(std::vector<Tactic>& tactics, const Line& line, const ThreatAccount& threats,
                    bool may_fork);

/// Names a capture that seems to cost the piece, and works because taking back fails.
void add_safe_capture(std::vector<Tactic>& tactics, const Line& line,
                      const std::optional<Temptation>& temptation);

}  // namespace ferz
