#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

#include "shell/shell.hpp"

namespace ferz {

/// Works the real interface with mouse, finger and keys, by the labels of its controls.
///
/// It has a clock of its own, which moves only in `wait` and while the interface settles, and never
/// outruns work in the background.
class Driver {
public:
    /// The error says why it could not be done.
    using Done = tl::expected<void, std::string>;

    /// Makes the windows that open from now on need no display and no sound card.
    static void use_no_devices();

    explicit Driver(Shell& shell);

    /// Presses, drags and scrolling are then done by touch, and the right button by a long press.
    bool uses_finger = false;

    // Each returns once the interface has settled.
    Done press(std::string_view label, Uint8 button = SDL_BUTTON_LEFT);
    Done set(std::string_view label, std::string_view value);
    /// In UCI form.
    Done move(std::string_view move, Uint8 button = SDL_BUTTON_LEFT);
    Done click(std::string_view square, Uint8 button = SDL_BUTTON_LEFT);
    /// Strokes the panel, to see what is this many pixels further down.
    void swipe(float distance) { swipe_in(shell_.layout().panel, distance); }
    /// Such as "ctrl+n" or "escape".
    Done key(std::string_view chord);
    void type(std::string_view text);
    void wait(Millis time);
    Done shot(const std::string& path);

    /// Runs frames until the picture is still and the awaited work is done, or has taken too long.
    void settle();
    void send(const SDL_Event& event) { shell_.handle(event, now()); }
    void drag(Point from, Point to, Uint8 button = SDL_BUTTON_LEFT);
    /// One of SDL's three finger events.
    void touch(Uint32 type, Point at);
    Moment now() const;

    const std::vector<Control>& controls() const { return shell_.widgets().controls(); }
    /// The control that `press` would take, scrolled into sight.
    tl::expected<Control, std::string> reach(std::string_view label, bool for_setting = false);

private:
    void run_frame(Millis later);
    void stroke(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);
    void swipe_in(Rect area, float distance);
    void point_at(Point at);
    void enter_text(std::string_view text);
    Done slide(const Control& slider, std::string_view value);

    Shell& shell_;
    Moment start_;
    Millis passed_{0};
};

}  // namespace ferz
