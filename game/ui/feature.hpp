#pragma once

#include <SDL_keycode.h>

#include <string>

#include "board/scene.hpp"

namespace ferz {

enum class Tab { Play, Games, Learn, Settings };

/// Places where a page lets other features draw.
enum class Slot {
    /// Where notices go; at the foot of the panel for a page that does not draw this slot.
    Notices,
    /// On the Play page under the status sentence: cards, a graph, best lines. Keep it short.
    PlayStatus,
    /// On the Play page above the game's own buttons: one row of buttons at most.
    PlayActions,
    /// The choice of level, in the new game form and at the top of Settings.
    Level,
    /// At the end of the new game form.
    NewGame,
    /// In Settings, after the board's section. Start with `Widgets::section`.
    Settings,
    /// For the Games and Learn pages to offer.
    Games,
    Learn,
};

/// A key that is not part of a typed move. Letters are Latin whatever the layout.
struct Shortcut {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;

    bool operator==(const Shortcut&) const = default;
};

/// Something that plugs into the window. All features hear these calls, whichever page is shown.
class Feature {
public:
    Feature() = default;
    Feature(const Feature&) = delete;
    Feature& operator=(const Feature&) = delete;
    virtual ~Feature() = default;

    /// Before each frame. Frames come only with input, or when `App::wake_in` asked for one.
    virtual void update() {}
    /// Before the frame that shows the event. It may send commands; their events follow in order.
    virtual void on_game_event(const GameEvent& /*event*/) {}
    virtual void draw_slot(Slot /*slot*/) {}
    /// Adds marks or an evaluation to the live game's board, while that is what the board shows.
    virtual void decorate(BoardScene& /*scene*/) {}
    /// The page on show is asked first. True takes the key.
    virtual bool on_shortcut(Shortcut /*shortcut*/) { return false; }
    virtual void on_dropped_file(const std::string& /*path*/) {}
    virtual void on_dropped_text(const std::string& /*text*/) {}
    /// The window is closing, and the game is paused.
    virtual void on_quit() {}
};

/// A feature that can fill the side panel, and take over the board while it does.
class Page : public Feature {
public:
    /// The page scrolls if it is too long; see `Widgets::scroll` to scroll only a part.
    virtual void draw() = 0;
    virtual void on_shown() {}

    /// With none, the board shows and plays the live game, and the calls below do not come.
    virtual std::optional<BoardScene> scene() { return std::nullopt; }
    /// Handling::Move, by mouse or keyboard, lawful or not: see `App::try_move`.
    virtual void on_move(MoveAttempt /*attempt*/) {}
    /// A left press on a square, under any handling.
    virtual void on_square(Square /*square*/) {}
    /// Handling::Free: a piece was dragged. `to` is NoSquare off the board, and `from` itself for a
    /// press and release that went nowhere.
    virtual void on_drag(Square /*from*/, Square /*to*/) {}
    /// Arrow keys or the wheel: plies forward, or back if negative. Very many for Home and End.
    virtual void on_browse(int /*plies*/) {}
};

}  // namespace ferz
