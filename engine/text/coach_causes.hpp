#pragma once

#include <optional>
#include <string>

#include "text/coach_points.hpp"

/// What is said alike of a cause in the reply and of one in the best line.
namespace ferz {

/// The next cause in the same line, if it is what makes the main one work.
const Cause* means_of(const Judgement& judgement, const Cause& main);

/// The point of a cause, with no count of material that the scores do not bear out. A bare count
/// is told by the threat that brings it about. `follows_move` says that the first move has just
/// been named.
ToldPoint told_cause(const CoachPhrases& say, const Judgement& judgement, const Cause& cause,
                     bool follows_move = false);

/// To a beginner, a move that is prepared or stopped would be a second move to follow.
bool names_second_move(const CoachPhrases& say, const Tactic& aim);

/// What else the first move does. It may be empty.
std::string aside_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause);

/// The fork or the skewer that a lured piece, or the answer to a threat, walks into. It may be
/// empty.
std::string sequel_text(const CoachPhrases& say, const Judgement& judgement, const Cause& cause);

/// Whether the answer that fails says more than the pattern has said.
bool is_worth_telling(const std::optional<Temptation>& temptation, const Tactic& tactic);

}  // namespace ferz
