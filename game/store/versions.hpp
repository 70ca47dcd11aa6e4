#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "store/game_source.hpp"

// Which game is which. Likeness alone hides nothing: two texts become one only where one holds all
// that the other does. Otherwise both are shown, as versions of one game, which counts once.
namespace ferz {

using GameReader = std::function<ListedGame(const GameSummary&)>;

/// Compares texts by their summaries where those tell enough, and otherwise reads each once.
class TextComparer {
public:
    explicit TextComparer(const GameReader& read) : read_(read) {}

    /// Spares the reading of a game that is at hand.
    void know(const GameSummary& summary, const PgnGame& game);
    bool holds(const GameSummary& one, const GameSummary& other);
    /// Whether the moves are those of one game, of which a text is cut short or has a slip.
    bool agree(const GameSummary& one, const GameSummary& other);

private:
    const std::optional<GameContents>& contents_of(const GameSummary& summary);

    const GameReader& read_;
    std::map<const GameSummary*, std::optional<GameContents>> known_;
};

/// Marks the other versions among readable games. Returns for each game the index of the one that
/// is shown in its place, which for most is their own.
std::vector<std::size_t> sort_out_versions(std::span<GameSummary* const> games,
                                           const GameReader& read);

}  // namespace ferz
