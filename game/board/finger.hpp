#pragma once

#include <optional>
#include <vector>

#include "board/rect.hpp"
#include "play/game_record.hpp"

namespace ferz {

/// What a mouse would have done.
struct PointerStep {
    enum class Kind { Move, Press, Release, PressRight, ReleaseRight, Leave, Scroll };

    Kind kind = Kind::Move;
    Point at = {};
    /// For Scroll: how many pixels further down the page.
    float distance = 0;
};

/// Reads one finger as a mouse, so that both share every handler. A tap is a click, a stroke up or
/// down a page scrolls it, any other stroke is a drag, and a long press hovers with the right
/// button down. Nothing is pressed until it is known which of these is meant.
class Finger {
public:
    using Steps = std::vector<PointerStep>;

    /// What the finger came down on.
    enum class Ground {
        Page,
        /// Something that is dragged in any direction, such as the board.
        Handle,
        /// A player may rest on a piece before moving it, so a long press takes longer there.
        Piece,
    };

    /// It may wander `slop` pixels and still count as resting.
    void touch(Point at, Ground ground, float slop, Instant now);
    Steps move(Point at, Instant now);
    /// With `may_coast`, a page that was flung goes on and slows down.
    Steps lift(Point at, Instant now, bool may_coast);
    /// What the passing of time brings: a long press, or more of a fling.
    Steps update(Instant now);
    std::optional<Instant> next_update() const;

private:
    enum class State { Away, Resting, Dragging, Holding, Scrolling, Coasting };
    struct Sample {
        float y = 0;
        Instant time = {};
    };

    State state_ = State::Away;
    Ground ground_ = Ground::Page;
    float slop_ = 0;
    Point start_;
    Instant long_press_at_;
    /// This touch stopped a fling, and so presses nothing.
    bool is_braking_ = false;
    Sample last_;
    /// The speed is measured from the older of these two.
    Sample recent_;
    Sample older_;
    /// In pixels a second.
    float speed_ = 0;
};

}  // namespace ferz
