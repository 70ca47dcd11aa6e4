#include "platform/keys.hpp"

namespace ferz {

char letter_on(SDL_Scancode key) {
    const bool is_letter = key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z;
    return is_letter ? static_cast<char>('a' + (key - SDL_SCANCODE_A)) : '\0';
}

SDL_Keycode shortcut_key(const SDL_Keysym& pressed) {
    if (pressed.sym == SDLK_KP_ENTER) {
        return SDLK_RETURN;
    }
    const bool is_latin = pressed.sym > 0 && pressed.sym < 0x80;
    const char letter = letter_on(pressed.scancode);
    return is_latin || letter == 0 ? pressed.sym : letter;
}

std::string chord_name(const SDL_Keysym& pressed) {
    const SDL_Keycode key = shortcut_key(pressed);
    const char* name = key == SDLK_RETURN   ? "Enter"
                       : key == SDLK_ESCAPE ? "Esc"
                                            : SDL_GetKeyName(key);
    return std::string(holds_control(pressed.mod) ? "Ctrl+" : "") +
           ((pressed.mod & KMOD_SHIFT) != 0 ? "Shift+" : "") + name;
}

}  // namespace ferz
