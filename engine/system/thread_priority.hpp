#pragma once

namespace ferz {

/// For long work that nobody waits for: the window and the opponent get a busy processor first.
void lower_priority_of_this_thread();

}  // namespace ferz
