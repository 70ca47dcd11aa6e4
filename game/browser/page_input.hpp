#pragma once

#include "shell/shell.hpp"
#include "system/browser/page.hpp"

namespace ferz {

/// From a message of the kind "size".
void take_canvas_size(const PageValue& message);

/// Turns the page's messages into the events that a desktop's window would have had.
class PageInput {
public:
    explicit PageInput(Shell& shell) : shell_(shell) {}

    void handle(const PageValue& message, Moment now);

    bool is_hidden() const { return is_hidden_; }
    /// A finger or a button is down.
    bool is_pressing() const { return is_pressing_; }

private:
    void on_size(const PageValue& message);
    void on_mouse(const PageValue& message);
    void on_finger(const PageValue& message);
    void on_wheel(const PageValue& message);
    void on_key(const PageValue& message);
    void on_text(const PageValue& message);
    void on_paste(const PageValue& message);
    void on_drop(const PageValue& message);
    void on_chosen(const PageValue& message);
    void on_clipboard(const PageValue& message);
    void on_hidden(const PageValue& message);
    void on_shown(const PageValue& message);
    void on_back(const PageValue& message);
    void on_control(const PageValue& message);
    void on_square(const PageValue& message);

    void send(const SDL_Event& event) { shell_.handle(event, now_); }
    void send_button(Uint32 type, Uint8 button, Point at);
    void tap_key(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);
    void paste(std::string text);
    void write_in_field(std::size_t index, std::string text);
    /// In the canvas's pixels.
    Point place_of(const PageValue& message) const;

    Shell& shell_;
    Moment now_;
    bool is_hidden_ = false;
    bool is_pressing_ = false;
};

}  // namespace ferz
