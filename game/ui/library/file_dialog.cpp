#include "ui/library/file_dialog.hpp"

#include <utility>

#include "notation/characters.hpp"
#include "system/files.hpp"
#include "text/pgn_text.hpp"
#include "ui/store_text.hpp"

namespace ferz {

void FileDialog::ask_to_open(Tab from, Chosen chosen) {
    title_ = mark_tr("Open a file");
    saving_ = false;
    extensions_ = {".pgn", ".txt", ".fen"};
    name_.clear();
    begin(from, std::move(chosen));
}

void FileDialog::ask_to_save(Tab from, const char* title, const std::string& name, Chosen chosen) {
    title_ = title;
    saving_ = true;
    extensions_ = {name.substr(name.rfind('.'))};
    name_ = name;
    begin(from, std::move(chosen));
}

void FileDialog::draw() {
    Widgets& ui = app_.ui();
    if (ui.back_heading(app_.language().tr(title_))) {
        app_.show(from_);
    }
    ui.caption(ui.shortened(single_spaced(folder_), Font::Small, 2 * ui.width() - ui.px(80)));
    ImGui::PushID(folder_.c_str());  // Each folder scrolls by itself.
    ui.scroll("entries", footer_height_, [this] { draw_entries(); });
    ImGui::PopID();
    const float top = next_place().y;
    draw_footer();
    footer_height_ = next_place().y - top;
}

bool FileDialog::on_shortcut(Shortcut shortcut) {
    if (shortcut.key != SDLK_ESCAPE || !app_.is_shown(*this)) {
        return false;
    }
    app_.show(from_);
    return true;
}

void FileDialog::begin(Tab from, Chosen chosen) {
    from_ = from;
    chosen_ = std::move(chosen);
    focus_name_ = true;
    enter(folder_);
    app_.show(from, *this);
}

void FileDialog::enter(const std::string& folder) {
    folder_ = folder;
    view_ = view_folder(folder_, extensions_);
    to_replace_.reset();
}

void FileDialog::draw_entries() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    std::optional<FolderEntry> pressed;
    if (folder_ != "/" && ui.list_row({language.tr("Up one folder"), {}, "↑"})) {
        pressed = {parent_folder(folder_), true};
    }
    if (view_.error_number != 0) {
        ui.text(language.format("Cannot read {}: {}.", shown_file_name(folder_),
                                file_error_text(view_.error_number, language)),
                Tone::Muted);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(view_.entries.size()), ui.list_row_pitch(false));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const FolderEntry& entry = view_.entries[static_cast<std::size_t>(row)];
            ImGui::PushID(row);
            if (ui.list_row({shown_file_name(entry.path), {}, entry.is_folder ? "→" : ""})) {
                pressed = entry;
            }
            ImGui::PopID();
        }
    }
    if (pressed && pressed->is_folder) {
        enter(pressed->path);
    } else if (pressed && saving_) {
        name_ = shown_file_name(pressed->path);
        to_replace_.reset();
    } else if (pressed) {
        finish(pressed->path);
    }
}

void FileDialog::draw_footer() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    if (to_replace_) {
        const std::string path = *to_replace_;
        ui.text(language.format("{} is there already. Replace it?", shown_file_name(path)));
        const auto answer =
            ui.buttons({{language.tr("Replace"), ButtonKind::Danger}, {language.tr("Cancel")}});
        if (answer == 0) {
            finish(path);
        } else if (answer) {
            to_replace_.reset();
        }
        return;
    }
    if (std::exchange(focus_name_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ui.text_field("name", language.tr("File name or path"), name_);
    const bool entered = was_left_by_enter();
    const char* verb = saving_ ? language.tr("Save") : language.tr("Open");
    if (ui.button(verb, ButtonKind::Primary, !name_.empty()) || (entered && !name_.empty())) {
        accept_name();
    }
}

void FileDialog::accept_name() {
    FolderEntry entry = entry_for(folder_, name_);
    if (entry.is_folder) {
        name_.clear();
        focus_name_ = true;
        enter(entry.path);
        return;
    }
    if (saving_ && !lower_case(entry.path).ends_with(extensions_.front())) {
        entry.path += extensions_.front();
    }
    if (saving_ && path_exists(entry.path)) {
        to_replace_ = entry.path;
    } else {
        finish(entry.path);
    }
}

void FileDialog::finish(const std::string& path) {
    app_.show(from_);
    chosen_(path);
}

}  // namespace ferz
