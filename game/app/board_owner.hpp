#pragma once

#include <optional>

#include "board/scene.hpp"

namespace ferz {

/// A model that can take over the board while its screen is on show.
class BoardOwner {
public:
    BoardOwner() = default;
    BoardOwner(const BoardOwner&) = delete;
    BoardOwner& operator=(const BoardOwner&) = delete;
    virtual ~BoardOwner() = default;

    /// With none, the board shows and plays the live game, and the calls below do not come.
    virtual std::optional<BoardScene> scene() const = 0;
    /// By mouse or keyboard, lawful or not. Under Handling::Free, `to` is NoSquare for a drop off
    /// the board, and `from` itself for a press that went nowhere.
    virtual void on_move(MoveAttempt /*attempt*/) {}
    /// A left press on a square, under any handling.
    virtual void on_square(Square /*square*/) {}
    /// Arrow keys or the wheel: plies forward, or back if negative. Very many for Home and End.
    virtual void on_browse(int /*plies*/) {}
};

}  // namespace ferz
