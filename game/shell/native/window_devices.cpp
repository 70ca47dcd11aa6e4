#include "shell/window_devices.hpp"

#include "platform/file_dialog.hpp"

namespace ferz {

void WindowDevices::read_clipboard(TextAnswer answer) {
    answer(Window::clipboard_text());
}

FileAccess WindowDevices::file_access() const {
    return has_file_dialog() ? FileAccess::Dialog : FileAccess::Panel;
}

void WindowDevices::ask_for_file(const std::string& title, const std::string& name,
                                 const std::vector<std::string>& extensions, TextAnswer answer) {
    if (const auto path = run_file_dialog(title, name, extensions)) {
        answer(*path);
    }
}

void WindowDevices::download(const std::string& /*name*/, const std::string& /*bytes*/) {}

}  // namespace ferz
