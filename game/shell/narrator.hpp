#pragma once

#include <SDL.h>

#include <set>
#include <string>

#include "app/services.hpp"
#include "shell/board_control.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Makes the window usable by ear. While speech is on and the keyboard is in use, it says what
/// appears in the panel and on the board, and has a cursor that walks the panel in reading order.
class Narrator {
public:
    Narrator(const Services& services, Widgets& ui, BoardControl& board)
        : services_(services), ui_(ui), board_(board) {}

    /// True if the key was the narrator's. `is_typing`: a text field has the caret.
    bool on_key(SDL_Keycode key, Uint16 modifiers, bool is_typing);

    /// Whoever uses the mouse sees the window, and hears only the game.
    void on_click();

    /// Call it when a frame shows the outcome of all input so far.
    void narrate();

private:
    bool walk_panel(SDL_Keycode key, bool shift);
    bool read_board(SDL_Keycode key);
    void move_cursor(std::size_t to);
    void leave_panel();

    std::string news_of_panel(const std::string& already_spoken);
    std::string news_of_cursor(bool is_another_screen);
    std::string news_of_board();

    const Services& services_;
    Widgets& ui_;
    BoardControl& board_;

    bool uses_keyboard_ = false;
    bool has_new_input_ = false;
    bool is_in_panel_ = false;
    /// An index among the recorded controls, and the control that was there.
    std::size_t cursor_ = 0;
    Control at_cursor_;

    // As they were when last told.
    const Screen* screen_ = nullptr;
    std::set<std::string> texts_;
    std::string marks_;
    Square square_ = NoSquare;
    Square selected_ = NoSquare;
    bool asks_promotion_ = false;
};

}  // namespace ferz
