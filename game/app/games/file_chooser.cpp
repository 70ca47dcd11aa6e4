#include "app/games/file_chooser.hpp"

#include "notation/code_points.hpp"
#include "store/store_text.hpp"

namespace ferz {

void FileChooser::ask_to_open(Chosen chosen) {
    title_ = mark_tr("Open a file");
    is_saving_ = false;
    extensions_ = {".pgn", ".txt", ".fen", ".epd", ".zip", ".gz", ".bz2", ".zst", ".xz"};
    name.clear();
    begin(std::move(chosen));
}

void FileChooser::ask_to_save(const char* title, const std::string& suggested, Chosen chosen) {
    title_ = title;
    is_saving_ = true;
    extensions_ = {suggested.substr(suggested.rfind('.'))};
    name = suggested;
    begin(std::move(chosen));
}

void FileChooser::choose(const FolderEntry& entry) {
    if (entry.is_folder) {
        enter(entry.path);
    } else if (is_saving_) {
        name = shown_file_name(entry.path);
    } else {
        finish(entry.path);
    }
}

void FileChooser::accept_name() {
    if (name.empty()) {
        return;
    }
    FolderEntry entry = entry_for(folder_, name);
    if (entry.is_folder) {
        name.clear();
        wants_caret_ = true;
        enter(entry.path);
        return;
    }
    if (is_saving_ && !lower_case(entry.path).ends_with(extensions_.front())) {
        entry.path += extensions_.front();
    }
    finish(entry.path);
}

void FileChooser::begin(Chosen chosen) {
    chosen_ = std::move(chosen);
    if (devices_.has_file_dialog()) {
        ask_the_system();
        return;
    }
    wants_caret_ = true;
    enter(folder_);
    services_.navigator.show(Screen::FileChooser);
}

void FileChooser::ask_the_system() {
    const auto path = devices_.run_file_dialog(services_.language().tr(title_), name, extensions_);
    if (path && is_saving_) {
        // Any question about the file is asked on this page.
        name = shown_file_name(*path);
        enter(parent_folder(*path));
        services_.navigator.show(Screen::FileChooser);
    }
    if (path) {
        chosen_(*path);
    }
}

void FileChooser::enter(const std::string& folder) {
    folder_ = folder;
    view_ = view_folder(folder_, extensions_);
}

void FileChooser::finish(const std::string& path) {
    if (!is_saving_) {
        close();
    }
    chosen_(path);
}

}  // namespace ferz
