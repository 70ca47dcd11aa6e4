#pragma once

#include <optional>
#include <string_view>

#include "board/scene.hpp"

namespace ferz {

/// What can fill the panel. A model with a page of its own is one, and overrides what it needs; a
/// page with no state has a plain Screen. The calls come only while it is on show.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Each time that it is asked for or come back to.
    virtual void on_enter() {}
    virtual void on_leave() {}
    virtual void on_update() {}
    /// Stores what it still holds in memory alone, before it is left and before the window closes.
    virtual void store_work() {}
    /// It hears a key, as `chord_name` writes it, before the table of actions. True if it took it.
    virtual bool on_key(std::string_view /*key*/) { return false; }

    /// If not, a compact window gives the board's room to the page.
    virtual bool uses_board() const { return scene().has_value(); }
    /// With none, the board shows and plays the live game, and the calls below do not come.
    virtual std::optional<BoardScene> scene() const { return std::nullopt; }
    /// By mouse or keyboard, lawful or not. Under Handling::Free, `to` is NoSquare for a drop off
    /// the board, and `from` itself for a press that went nowhere.
    virtual void on_move(MoveAttempt /*attempt*/) {}
    /// A left press on a square, under any handling.
    virtual void on_square(Square /*square*/) {}
    /// Arrow keys or the wheel: plies forward, or back if negative. Very many for Home and End.
    virtual void on_browse(int /*plies*/) {}
};

}  // namespace ferz
