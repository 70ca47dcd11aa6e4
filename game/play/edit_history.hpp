#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "play/game_record.hpp"

namespace ferz {

/// A game as it stood, and where the player was looking.
struct EditState {
    GameRecord record;
    NodeId cursor = GameTree::root;
    bool is_main_line_open = false;
};

/// Undo and redo, by whole copies: nothing can be undone wrongly, and node ids stay as they were.
class EditHistory {
public:
    /// The oldest steps go once the copies hold this many moves, which is about 70 MB. That is
    /// thousands of steps for a usual game.
    static constexpr std::size_t most_moves = 250'000;

    /// Call it with the state before each change.
    void remember(EditState before);

    void clear();

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    /// Each takes the present state, and gives the one to go to. Call it only if it can be done.
    EditState undo(EditState present);
    EditState redo(EditState present);

private:
    void push_past(EditState state);

    std::deque<EditState> past_;
    std::vector<EditState> future_;
    std::size_t past_moves_ = 0;
};

}  // namespace ferz
