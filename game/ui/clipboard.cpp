#include "ui/clipboard.hpp"

#include <SDL_clipboard.h>

#include <memory>

namespace ferz {

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void copy_to_clipboard(App& app, const std::string& text, const char* done) {
    if (SDL_SetClipboardText(text.c_str()) == 0) {
        app.notify({done, Tone::Good});
    } else {
        app.notify({app.language().tr("The clipboard cannot be used."), Tone::Danger});
    }
}

void copy_as_fen(App& app, const std::string& fen) {
    copy_to_clipboard(app, fen, app.language().tr("The position is copied as FEN."));
}

}  // namespace ferz
