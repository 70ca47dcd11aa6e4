#include "shell/window_devices.hpp"

#include "platform/browser/canvas.hpp"
#include "system/browser/page.hpp"

namespace ferz {

void WindowDevices::read_clipboard(TextAnswer answer) {
    if (const std::optional<std::string>& text = text_being_pasted()) {
        answer(*text);
        return;
    }
    wanted_clipboard = std::move(answer);
    tell_page("askForClipboard");
}

FileAccess WindowDevices::file_access() const {
    return FileAccess::Browser;
}

void WindowDevices::ask_for_file(const std::string& /*title*/, const std::string& /*name*/,
                                 const std::vector<std::string>& extensions, TextAnswer answer) {
    wanted_file = std::move(answer);
    tell_page("askForFile", {{"extensions", extensions}});
}

void WindowDevices::download(const std::string& name, const std::string& bytes) {
    tell_page("download", {{"name", name}}, bytes);
}

}  // namespace ferz
