#pragma once

#include <SDL_events.h>

#include "app/services.hpp"
#include "board/animation.hpp"
#include "board/gestures.hpp"
#include "board/layout.hpp"
#include "board/typed_move.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The board's half of the window: it draws a scene, and turns mouse and keys into gestures.
class BoardControl {
public:
    explicit BoardControl(const Services& services) : services_(services) {}

    /// Call it before input and before drawing.
    void show(BoardScene scene, const Layout& layout);
    void draw(Widgets& ui);

    /// `at` is the pointer's place in pixels.
    Gesture on_mouse(const SDL_Event& event, Point at, Uint16 modifiers);
    /// Nothing if the key is not the board's.
    std::optional<Gesture> on_key(SDL_Keycode key, bool shift);
    Gesture on_letter(char32_t letter, char key);
    /// A move that was typed and entered during the opponent's turn, once that is over.
    Gesture take_typed_premove();
    void reset();

    /// The square whose name was typed, which is then erased, or else the cursor's.
    Square take_square_in_question();

    const BoardScene& scene() const { return scene_; }
    const Gestures& hand() const { return hand_; }
    BoardGeometry geometry() const { return {layout_.board, scene_.bottom}; }
    bool asks_promotion() const { return hand_.promoting().has_value(); }

private:
    Gesture noted(Gesture gesture);
    Gesture enter_typed_move();
    bool move_cursor(SDL_Keycode key, bool shift);
    /// The position in which a typed move will be played, as far as it is known.
    std::optional<Position> typing_position() const;
    /// Nothing where no move can be typed.
    std::optional<TypedReading> typed_reading() const;
    void draw_typed_move(Widgets& ui, const TypedReading& reading);

    const Services& services_;
    BoardScene scene_;
    Layout layout_;
    Gestures hand_;
    Animation animation_;
    TypedMove typed_;
    bool typed_move_waits_ = false;
    Square dropped_on_ = NoSquare;
};

}  // namespace ferz
