#include "browser/page_keys.hpp"

#include "notation/code_points.hpp"

namespace ferz {
namespace {

/// Only where the letters are matters, since shortcuts go by it on other layouts.
SDL_Scancode scancode_of(std::string_view code) {
    return code.size() == 4 && code.starts_with("Key")
               ? static_cast<SDL_Scancode>(SDL_SCANCODE_A + (code.back() - 'A'))
               : SDL_SCANCODE_UNKNOWN;
}

SDL_Keycode keycode_of(const std::string& key) {
    if (const CodePoint letter = first_code_point(key); letter.size == key.size()) {
        return static_cast<SDL_Keycode>(lower_case(letter.code));
    }
    // SDL has the browser's names for the other keys, but for these.
    constexpr std::string_view arrow = "Arrow";
    return key == "Enter"
               ? SDLK_RETURN
               : SDL_GetKeyFromName(key.c_str() + (key.starts_with(arrow) ? arrow.size() : 0));
}

}  // namespace

SDL_Keysym keysym_of(const PageValue& message) {
    const auto held = [&message](const char* name, SDL_Keymod modifier) {
        return message.value(name, false) ? modifier : KMOD_NONE;
    };
    return {.scancode = scancode_of(message.value("code", "")),
            .sym = keycode_of(message.value("key", "")),
            .mod = static_cast<Uint16>(held("ctrl", KMOD_LCTRL) | held("shift", KMOD_LSHIFT) |
                                       held("alt", KMOD_LALT))};
}

}  // namespace ferz
