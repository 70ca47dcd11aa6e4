#pragma once

namespace ferz {

/// Prints the slowest move at several levels, the longest wait for a cancelled search, and what is
/// left of a one-minute clock after a long game.
void print_timings();

}  // namespace ferz
