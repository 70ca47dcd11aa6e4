#pragma once

#include <SDL.h>

#include <string>

namespace ferz {

/// The letter on this key in the US layout, or 0.
char letter_on(SDL_Scancode key);

/// Ctrl counts only with Alt up, because Windows sends AltGr as the two together.
constexpr bool holds_control(Uint16 modifiers) {
    return (modifiers & KMOD_CTRL) != 0 && (modifiers & KMOD_ALT) == 0;
}

/// What a key stands for in a shortcut: its own sign on a Latin layout, and on any other the
/// letter that it bears in the US layout.
SDL_Keycode shortcut_key(const SDL_Keysym& pressed);

/// As the help sheet writes it: "Ctrl+Shift+S", "Enter", "Esc", "F1".
std::string chord_name(const SDL_Keysym& pressed);

}  // namespace ferz
