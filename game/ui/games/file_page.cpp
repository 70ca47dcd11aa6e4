#include "ui/games/file_page.hpp"

#include <array>

#include "notation/code_points.hpp"
#include "store/store_text.hpp"
#include "text/pgn_text.hpp"
#include "ui/common/notice_cards.hpp"

namespace ferz {
namespace {

void draw_folder_entries(Widgets& ui, FileChooser& chooser, FileSaver& saver) {
    const Language& language = ui.language();
    const Stored<std::vector<FolderEntry>>& view = chooser.view();
    std::optional<FolderEntry> pressed;
    if (chooser.folder().has_relative_path() &&
        ui.list_row({language.tr("Up one folder"), {}, "↑"})) {
        pressed = {chooser.folder().parent_path(), true};
    }
    if (!view) {
        ui.text(language.format("Cannot read {}: {}.", shown_file_name(chooser.folder()),
                                file_error_text(view.error().error_number, language)),
                Tone::Muted);
    }
    ui.long_list(view ? view->size() : 0, false, [&](std::size_t row) {
        const FolderEntry& entry = (*view)[row];
        if (ui.list_row({.title = shown_file_name(entry.path),
                         .trailing = entry.is_folder ? "→" : "",
                         .holds_users_text = true})) {
            pressed = entry;
        }
    });
    if (pressed) {
        saver.drop_question();
        chooser.choose(*pressed);
    }
}

void draw_save_question(Widgets& ui, FileSaver& saver) {
    const Language& language = ui.language();
    const std::array<Button, 3> by_mode{{{language.tr("Add to the file")},
                                         {language.tr("Update in place")},
                                         {language.tr("Replace"), ButtonKind::Danger}}};
    const std::vector<SaveMode> modes = saver.answers();
    std::vector<Button> row;
    row.reserve(modes.size() + 1);
    for (const SaveMode mode : modes) {
        row.push_back(by_mode[static_cast<std::size_t>(mode)]);
    }
    row.front().kind = modes.size() > 1 ? ButtonKind::Primary : row.front().kind;
    row.push_back({language.tr("Cancel")});
    ui.text(saver.question());
    if (const std::optional<int> pressed = ui.buttons(row)) {
        if (const auto index = static_cast<std::size_t>(*pressed); index < modes.size()) {
            saver.answer(modes[index]);
        } else {
            saver.drop_question();
        }
    }
}

void draw_file_footer(Widgets& ui, FileChooser& chooser, FileSaver& saver) {
    const Language& language = ui.language();
    if (const std::optional<float> progress = saver.progress(); progress && chooser.is_saving()) {
        if (draw_waiting(ui, language.tr("Saving…"), progress)) {
            saver.cancel();
        }
        return;
    }
    if (!saver.question().empty()) {
        draw_save_question(ui, saver);
        return;
    }
    const bool entered =
        ui.text_field(language.tr("File name or path"), chooser.name, chooser.take_caret()).entered;
    if (ui.button(chooser.is_saving() ? language.tr("Save") : language.tr("Open"),
                  ButtonKind::Primary, !chooser.name.empty()) ||
        entered) {
        chooser.accept_name();
    }
}

}  // namespace

void draw_file_page(Widgets& ui, FileChooser& chooser, FileSaver& saver) {
    ui.back_heading(ui.language().tr(chooser.title()));
    ui.caption(ui.shortened(single_spaced(text_of(chooser.folder())), Font::Small,
                            2 * ui.width() - ui.px(80)));
    // Each folder scrolls by itself.
    const auto entries = [&] {
        ui.scroll(text_of(chooser.folder()), 0, [&] { draw_folder_entries(ui, chooser, saver); });
    };
    ui.scroll_with_footer("entries", entries, [&] { draw_file_footer(ui, chooser, saver); });
}

}  // namespace ferz
