#include "ui/play/help_page.hpp"

#include <algorithm>

#include "system/this_system.hpp"

namespace ferz {
namespace {

std::string shown_key(std::string_view key) {
    // A browser keeps these for itself, so the page takes Alt in place of Ctrl.
    if (is_in_browser && (key == "Ctrl+N" || key == "Ctrl+R" || key == "Ctrl+T")) {
        return std::string("Alt+") + key.back();
    }
    return std::string(key == "Left" ? "← →" : key);
}

/// As the language's keyboards name them.
std::string with_own_key_names(const Language& language, std::string keys) {
    for (const auto& [context, english] : {mark_tr_in("key", "Ctrl"), mark_tr_in("key", "Shift")}) {
        if (const std::size_t at = keys.find(english); at != std::string::npos) {
            keys.replace(at, std::string_view(english).size(), language.tr_in(context, english));
        }
    }
    return keys;
}

void draw_key_help(Widgets& ui, std::string_view chord, std::string_view meaning) {
    const std::string keys = with_own_key_names(ui.language(), std::string(chord));
    const Point at = Widgets::next_place();
    const Rect cap{at.x, at.y, ui.measure(keys, Font::Small).x + ui.px(12), ui.px(24)};
    const float column = std::max(ui.px(120), cap.width + ui.px(8));
    const float wrap = ui.width() - column;
    ui.draw_box(cap, ui.palette().control, 5);
    ui.draw_centred(cap, keys, Font::Small, ui.palette().text);
    ui.draw_text({at.x + column, at.y + ui.px(3)}, meaning, Font::Small, ui.palette().text, wrap);
    ui.space(ui.width(), ui.measure(meaning, Font::Small, wrap).y + ui.px(7),
             fmt::format("{}: {}", keys, meaning));
}

}  // namespace

void draw_help_page(Widgets& ui, const Actions& actions) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Mouse and keys"));
    ui.scroll("help", 0, [&] {
        ui.text(
            language.tr("Drag a piece, or press it and then its square. Or just type the move, "
                        "like e4, Nf3 or g1f3, and press Enter."));
        ui.caption(
            language.tr("The right button draws arrows and circles; Shift and Alt change "
                        "their colour. The wheel goes through the moves."));
        ui.caption(language.tr(
            "With a finger, a long press is the right button, and tells what a button is for."));
        ui.gap();
        // These steer the board and the focus, and are no actions.
        draw_key_help(ui, "Tab", language.tr("Complete the typed move"));
        draw_key_help(ui, "Shift+←↑↓→",
                      language.tr("Show the square cursor; Space picks up and puts down"));
        draw_key_help(ui, "F6", language.tr("Walk the panel with the arrows; Space presses"));
        draw_key_help(
            ui, "F3, F4",
            language.tr("Say what is on the typed or the cursor's square, or on its rank"));
        for (const Action& action : actions.all()) {
            if (action.help != nullptr) {
                draw_key_help(ui, shown_key(action.key), action.help);
            }
        }
    });
}

}  // namespace ferz
