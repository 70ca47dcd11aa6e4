#include "app/games/file_chooser.hpp"

#include "notation/code_points.hpp"
#include "store/store_text.hpp"

namespace ferz {

void FileChooser::ask_to_open(Chosen chosen) {
    ask_to_open(
        std::move(chosen), mark_tr("Open a file"),
        {".pgn", ".txt", ".fen", ".epd", ".json", ".ndjson", ".zip", ".gz", ".bz2", ".zst", ".xz"});
}

void FileChooser::ask_to_open(Chosen chosen, const char* title,
                              std::vector<std::string> extensions) {
    title_ = title;
    is_saving_ = false;
    extensions_ = std::move(extensions);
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
    Path path = typed_path_in(folder_, name);
    if (storage_.exists(path) && storage_.list(path)) {
        name.clear();
        wants_caret_ = true;
        enter(path);
        return;
    }
    if (is_saving_ && !lower_case(text_of(path)).ends_with(extensions_.front())) {
        path += extensions_.front();
    }
    finish(path);
}

void FileChooser::begin(Chosen chosen) {
    chosen_ = std::move(chosen);
    if (services_.devices.file_access() != FileAccess::Panel) {
        ask_the_system();
        return;
    }
    wants_caret_ = true;
    const Path last = path_from(services_.settings().file_folder);
    enter(!last.empty() && storage_.exists(last) ? last : home_folder());
    services_.navigator.show(*this);
}

void FileChooser::ask_the_system() {
    const auto answer = [this](const std::string& text) {
        const Path path = path_from(text);
        if (is_saving_) {
            // Any question about the file is asked on this page.
            name = shown_file_name(path);
            enter(path.parent_path());
            services_.navigator.show(*this);
        }
        chosen_(path);
    };
    services_.devices.ask_for_file(services_.language().tr(title_), name, extensions_, answer);
}

void FileChooser::enter(const Path& folder) {
    folder_ = folder;
    view_ = view_folder(storage_, folder_, extensions_);
}

void FileChooser::finish(const Path& path) {
    if (const Path folder = path.parent_path(); storage_.exists(folder)) {
        services_.preferences.change([&](Settings& settings) {
            settings.file_folder = folder == home_folder() ? "" : text_of(folder);
        });
    }
    if (!is_saving_) {
        close();
    }
    chosen_(path);
}

}  // namespace ferz
