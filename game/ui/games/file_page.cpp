#include "ui/games/file_page.hpp"

#include "notation/characters.hpp"
#include "store/store_text.hpp"
#include "text/pgn_text.hpp"

namespace ferz {
namespace {

void draw_folder_entries(Widgets& ui, FileChooser& chooser) {
    const Language& language = ui.language();
    const FolderView& view = chooser.view();
    std::optional<FolderEntry> pressed;
    if (chooser.folder() != "/" && ui.list_row({language.tr("Up one folder"), {}, "↑"})) {
        pressed = {parent_folder(chooser.folder()), true};
    }
    if (view.error_number != 0) {
        ui.text(language.format("Cannot read {}: {}.", shown_file_name(chooser.folder()),
                                file_error_text(view.error_number, language)),
                Tone::Muted);
    }
    ui.long_list(view.entries.size(), false, [&](std::size_t row) {
        const FolderEntry& entry = view.entries[row];
        if (ui.list_row({.title = shown_file_name(entry.path),
                         .trailing = entry.is_folder ? "→" : "",
                         .holds_users_text = true})) {
            pressed = entry;
        }
    });
    if (pressed) {
        chooser.choose(*pressed);
    }
}

void draw_file_footer(Widgets& ui, FileChooser& chooser) {
    const Language& language = ui.language();
    if (chooser.to_replace()) {
        ui.text(language.format("{} is there already. Replace it?",
                                shown_file_name(*chooser.to_replace())));
        if (const auto answer = ui.buttons(
                {{language.tr("Replace"), ButtonKind::Danger}, {language.tr("Cancel")}})) {
            chooser.answer_replace(*answer == 0);
        }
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

void draw_file_page(Widgets& ui, Navigator& navigator, FileChooser& chooser) {
    if (ui.back_heading(ui.language().tr(chooser.title()))) {
        navigator.back();
    }
    ui.caption(
        ui.shortened(single_spaced(chooser.folder()), Font::Small, 2 * ui.width() - ui.px(80)));
    // Each folder scrolls by itself.
    const auto entries = [&] {
        ui.scroll(chooser.folder(), 0, [&] { draw_folder_entries(ui, chooser); });
    };
    ui.scroll_with_footer("entries", entries, [&] { draw_file_footer(ui, chooser); });
}

}  // namespace ferz
