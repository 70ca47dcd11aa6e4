#pragma once

#include <cstdint>
#include <vector>

#include "notation/pgn_splitter.hpp"

namespace ferz {

/// Tells one game from another: a hash of the players, the time and the main line. Notes, a review
/// and the way in which the game is written make no difference. 0 is no game.
using GameIdentity = std::uint64_t;

GameIdentity identity_of(const PgnGame& game);

/// The identity that the game had before its first move, and after each.
std::vector<GameIdentity> identities_so_far(const PgnGame& game);

/// A hash of how a game is written, notes included, which needs no chess to make. It leaves out
/// what is not ASCII, so it is the same whichever code page the text is read in.
std::uint64_t digest_of(const RawGame& game);

/// Says in a stored game's tags which game from another source it stands in for.
void mark_as_copy(Tags& tags, GameIdentity original);
GameIdentity copied_game(const Tags& tags);

}  // namespace ferz
