#pragma once

#include <chrono>

#include "opponent/move_choice.hpp"
#include "opponent/request.hpp"

namespace ferz {

/// Below this the opponent never resigns, so that a learner gets to deliver mate.
inline constexpr int lowest_resigning_rating = 1200;

/// Whether the computer, playing `side`, takes a draw that is offered now. Either side may be to
/// move. It takes a few milliseconds, so it needs no worker.
bool accepts_draw(const GameSoFar& game, Color side, int rating);

/// Whether to play the chosen move, or to do something more or else.
OpponentIntent intent_for(const OpponentRequest& request, const MoveChoice& choice);

/// How long the turn takes at the request's pace: little for a recapture, more for a hard choice.
std::chrono::milliseconds human_pause(const OpponentRequest& request, const MoveChoice& choice);

}  // namespace ferz
