#pragma once

#include "app/services.hpp"
#include "play/live_game.hpp"

namespace ferz {

/// Gives an event of the live game its sound, speech and passing remark, and a win its
/// celebration.
void comment_on(const GameEvent& event, const LiveGame& game, const Services& services,
                bool has_earned_star);

/// Whether the event puts an end to what the passing notice speaks of.
bool outdates_notice(const GameEvent& event, const LiveGame& game, const Notices& notices);

}  // namespace ferz
