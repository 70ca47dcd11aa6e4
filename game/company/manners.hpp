#pragma once

namespace ferz {

/// How much is said at the board. With Little a character keeps to greetings and great events, and
/// with None the coach is silent too.
enum class Chatter { Lively, Little, None };

enum class CoachManner { Silent, Warns, Talks };

}  // namespace ferz
