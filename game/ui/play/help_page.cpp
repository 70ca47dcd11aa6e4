#include "ui/play/help_page.hpp"

#include <algorithm>
#include <array>

namespace ferz {
namespace {

struct KeyHelp {
    const char* keys;
    const char* meaning;
};

constexpr std::array<KeyHelp, 25> key_help{{
    {"Tab", mark_tr("Complete the typed move")},
    {"Shift+←↑↓→", mark_tr("Show the square cursor; Space picks up and puts down")},
    {"← →", mark_tr("One move back or forward")},
    {"Home, End", mark_tr("To the start or the end")},
    {"Esc", mark_tr("Cancel, close, go back")},
    {"F6", mark_tr("Walk the panel with the arrows; Space presses")},
    {"Ctrl+N", mark_tr("New game")},
    {"Ctrl+Z", mark_tr("Take back a move")},
    {"Ctrl+D", mark_tr("Offer or claim a draw")},
    {"Ctrl+R", mark_tr("Resign, or play a rematch")},
    {"Ctrl+P", mark_tr("Pause")},
    {"Ctrl+F", mark_tr("Flip the board")},
    {"Ctrl+A", mark_tr("Analysis board")},
    {"Ctrl+H", mark_tr("A hint")},
    {"Ctrl+T", mark_tr("Show the threat")},
    {"Ctrl+G", mark_tr("Review the game")},
    {"Ctrl+O", mark_tr("Open a file of games")},
    {"Ctrl+S", mark_tr("Save the game to a file")},
    {"Ctrl+C, V", mark_tr("Copy the game; paste a game or a position")},
    {"Ctrl+Shift+C", mark_tr("Copy the position")},
    {"Ctrl+Shift+S", mark_tr("Save a picture of the board")},
    {"Ctrl+E", mark_tr("Set up a position")},
    {"Ctrl+1…4", mark_tr("Switch tabs")},
    {"F11", mark_tr("Full screen")},
    {"Ctrl+Q", mark_tr("Quit; the game is kept")},
}};

void draw_key_help(Widgets& ui, const Language& language, const KeyHelp& help) {
    const Point at = next_place();
    const float column = ui.px(120);
    const float wrap = ui.width() - column;
    const Rect cap{at.x, at.y, ui.measure(help.keys, Font::Small).x + ui.px(12), ui.px(24)};
    ui.draw_box(cap, ui.palette().control, 5);
    ui.draw_centred(cap, help.keys, Font::Small, ui.palette().text);
    const char* meaning = language.tr(help.meaning);
    ui.draw_text({at.x + column, at.y + ui.px(3)}, meaning, Font::Small, ui.palette().text, wrap);
    ImGui::Dummy({ui.width(), ui.measure(meaning, Font::Small, wrap).y + ui.px(7)});
}

}  // namespace

void HelpPage::draw() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.back_heading(language.tr("Mouse and keys"))) {
        app_.show(Tab::Play);
    }
    ui.scroll("help", 0, [&] {
        ui.text(
            language.tr("Drag a piece, or click it and then its square. Or just type the move, "
                        "like e4, Nf3 or g1f3, and press Enter."));
        ui.caption(
            language.tr("The right button draws arrows and circles; Shift and Alt change "
                        "their colour. The wheel goes through the moves."));
        ui.gap();
        for (const KeyHelp& help : key_help) {
            draw_key_help(ui, language, help);
        }
    });
}

bool HelpPage::on_shortcut(Shortcut shortcut) {
    if (shortcut.key != SDLK_F1) {
        return false;
    }
    if (app_.is_shown(*this)) {
        app_.show(Tab::Play);
    } else {
        app_.show(Tab::Play, *this);
    }
    return true;
}

}  // namespace ferz
