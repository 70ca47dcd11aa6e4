#pragma once

#include <SDL.h>

#include <string>

namespace ferz {

/// The letter on this key in the US layout, or 0.
char letter_on(SDL_Scancode key);

/// What a key stands for in a shortcut: its own sign on a Latin layout, and on any other the
/// letter that it bears in the US layout.
SDL_Keycode shortcut_key(const SDL_Keysym& pressed);

/// As the help sheet writes it: "Ctrl+Shift+S", "Enter", "Esc", "F1".
std::string chord_name(const SDL_Keysym& pressed);

}  // namespace ferz
