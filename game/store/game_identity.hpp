#pragma once

#include <cstdint>

#include "notation/pgn_splitter.hpp"
#include "store/lasting_hash.hpp"

namespace ferz {

/// What games that look alike share: a hash of the players, the time and the main line. Notes, a
/// review and the way in which the game is written make no difference. 0 is no game.
using GameIdentity = std::uint64_t;

GameIdentity identity_of(const PgnGame& game);

LastingHash with_move(LastingHash hash, Move move);

/// Shared by all texts of one game, whatever their moves: a hash of when Ferz began it and of its
/// seed, or of the players, the date and the time of day. 0 if the tags say too little.
std::uint64_t moment_of(const Tags& tags);

/// A hash of the players, the date and the round, which may have several games. 0 likewise.
std::uint64_t round_of(const Tags& tags);

/// A hash of how a game is written, notes included, which needs no chess to make. It leaves out
/// what is not ASCII, so it is the same whichever code page the text is read in.
std::uint64_t digest_of(const RawGame& game);

/// The game that a filed one was made from.
struct GameOrigin {
    GameIdentity game = 0;
    /// Its `fingerprint_of`, if it is in a collection of the library and is to be hidden there.
    std::uint64_t text = 0;

    bool operator==(const GameOrigin&) const = default;
};

void mark_as_copy(Tags& tags, GameOrigin original);
GameOrigin copied_game(const Tags& tags);

/// 0 if the tag has none.
std::uint64_t number_in_tag(const Tags& tags, std::string_view name);

}  // namespace ferz
