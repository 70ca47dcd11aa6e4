#pragma once

#include <span>
#include <string>
#include <vector>

#include "store/game_source.hpp"
#include "system/disk.hpp"

// Changing one game of a file that holds several.
namespace ferz {

/// A listing's games, good and bad, in the order of their file.
std::vector<GameSummary> in_file_order(SourceListing listing);

/// The index of a game that was listed earlier. Of two that are alike, the one still in its place.
std::optional<std::size_t> find_entry(std::span<const GameSummary> games,
                                      const GameSummary& wanted);

struct EditedCollection {
    std::string bytes;
    /// Nothing changed outside the game's own bytes. If not, the file was written anew as UTF-8,
    /// because its games would have run together, or it was packed or in UTF-16.
    bool in_place = true;
};

/// The file's bytes with `games[index]` replaced by `text`, which may be empty. `games` is the
/// listing of these very bytes, in their order.
Stored<EditedCollection> with_game_replaced(const Path& path, std::string bytes,
                                            std::span<const GameSummary> games, std::size_t index,
                                            std::string_view text);

}  // namespace ferz
