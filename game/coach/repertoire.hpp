#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "coach/spaced_schedule.hpp"
#include "repertoire/preparation.hpp"

namespace ferz {

/// A move of the player's in a position, however that is reached.
using CardId = std::pair<Key, std::uint16_t>;

inline CardId card_id(Key position, Move move) {
    return {position, move.bits()};
}

/// How well a move is known. One that was never asked has none.
struct MoveMemory {
    /// The position and the move, as they are stored.
    std::string fen;
    std::string move;
    /// Right answers in a row.
    int streak = 0;
    WallTime due{};
};

/// The player's openings for both colours, and when each move of them is to be asked again.
class Repertoire {
public:
    Repertoire() { rebuild(); }

    const std::vector<SharedChapter>& chapters() const { return chapters_; }
    const std::shared_ptr<const Preparation>& of(Color side) const { return by_side_[side]; }

    /// Each joins the chapter that is its home, or else becomes one.
    void add(const std::vector<SharedChapter>& chapters);
    /// As they are, each a chapter of its own.
    void append(const std::vector<SharedChapter>& chapters);
    /// A null `next` deletes it.
    void replace(const Chapter& chapter, const SharedChapter& next);
    /// Takes a move out of every chapter of `side`, with all that follows it.
    void cut(Color side, Key position, Move move);

    bool is_paused(const Chapter& chapter) const;
    void pause(const Chapter& chapter, bool pauses);

    const std::map<CardId, MoveMemory>& memories() const { return memories_; }
    /// Null for a new move.
    const MoveMemory* memory_of(Key position, Move move) const;
    void remember(const Position& position, Move move, int streak, WallTime due);
    /// A right answer before the move is due proves little, and changes nothing.
    void record_answer(const Position& position, Move move, bool was_right, WallTime now);

    /// Counts the changes since it was read.
    std::size_t revision() const { return revision_; }

    /// What the file holds that makes no sense, by its list there. It stays, for its writer to
    /// mend.
    std::map<std::string, std::vector<std::string>> unread_entries;

private:
    /// By its text, since another window may have had the file read again.
    std::vector<SharedChapter>::iterator find(const Chapter& chapter);
    void put(SharedChapter& place, SharedChapter next);
    void rebuild();

    std::vector<SharedChapter> chapters_;
    std::set<const Chapter*> paused_;
    std::array<std::shared_ptr<const Preparation>, 2> by_side_;
    std::map<CardId, MoveMemory> memories_;
    std::size_t revision_ = 0;
};

}  // namespace ferz
