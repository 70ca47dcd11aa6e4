#include "ui/library/exchange.hpp"

#include "notation/characters.hpp"
#include "notation/pgn_writer.hpp"
#include "ui/clipboard.hpp"
#include "ui/store_text.hpp"

namespace ferz {

struct Exchange::Action {
    /// The title of the group that begins with this action.
    const char* section;
    const char* label;
    Shortcut shortcut;
    const char* keys;
    void (Exchange::*run)();
};

const std::vector<Exchange::Action>& Exchange::actions() {
    static const std::vector<Action> all{
        {mark_tr("Bring a game or a position"),
         mark_tr("Open a file"),
         {SDLK_o, true},
         "Ctrl+O",
         &Exchange::open_file},
        {nullptr, mark_tr("Paste PGN or FEN"), {SDLK_v, true}, "Ctrl+V", &Exchange::paste},
        {nullptr, mark_tr("Set up a position"), {SDLK_e, true}, "Ctrl+E", &Exchange::edit_position},
        {mark_tr("The game on the board"),
         mark_tr("Save the game"),
         {SDLK_s, true},
         "Ctrl+S",
         &Exchange::save_pgn},
        {nullptr,
         mark_tr("Save a picture"),
         {SDLK_s, true, true},
         "Ctrl+Shift+S",
         &Exchange::save_picture},
        {nullptr, mark_tr("Copy PGN"), {SDLK_c, true}, "Ctrl+C", &Exchange::copy_pgn},
        {nullptr, mark_tr("Copy FEN"), {SDLK_c, true, true}, "Ctrl+Shift+C", &Exchange::copy_fen},
    };
    return all;
}

void Exchange::draw_buttons() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    if (import_.has_picker() &&
        ui.list_row({import_.title(), language.tr("Choose another game"), "→"})) {
        app_.show(Tab::Games, import_);
    }
    for (const Action& action : actions()) {
        if (action.section != nullptr) {
            ui.section(language.tr(action.section));
        }
        if (ui.buttons({{.label = language.tr(action.label), .tooltip = action.keys}})) {
            from_ = Tab::Games;
            (this->*action.run)();
        }
    }
    ui.caption(language.tr("You can also drop a file on the window."));
}

bool Exchange::on_shortcut(Shortcut shortcut) {
    for (const Action& action : actions()) {
        if (action.shortcut == shortcut) {
            from_ = Tab::Play;
            (this->*action.run)();
            return true;
        }
    }
    return false;
}

void Exchange::open_file() {
    dialog_.ask_to_open(from_, [this](const std::string& path) { import_.load({path, {}}); });
}

void Exchange::paste() {
    const std::string text = clipboard_text();
    if (text.empty()) {
        app_.notify({app_.language().tr("There is no text to paste.")});
    } else {
        import_.on_dropped_text(text);
    }
}

void Exchange::edit_position() {
    app_.show(Tab::Games, editor_);
}

void Exchange::copy_pgn() {
    copy_to_clipboard(app_, to_pgn(keeper_.live_pgn()),
                      app_.language().tr("The game is copied as PGN."));
}

void Exchange::copy_fen() {
    copy_as_fen(app_, to_fen(app_.game().shown_position()));
}

void Exchange::save_pgn() {
    save_as(mark_tr("Save the game"), app_.language().tr("game.pgn"), to_pgn(keeper_.live_pgn()));
}

void Exchange::save_picture() {
    save_as(mark_tr("Save a picture"), app_.language().tr("position.png"), app_.board_png());
}

void Exchange::save_as(const char* title, const std::string& name, std::string content) {
    dialog_.ask_to_save(from_, title, name,
                        [this, bytes = std::move(content)](const std::string& path) {
                            report_saving(app_, path, Disk().replace(path, bytes));
                        });
}

void report_saving(App& app, const std::string& path, const Stored<>& saved) {
    if (saved) {
        app.notify({app.language().format("Saved as {}.", single_spaced(path)), Tone::Good});
    } else {
        app.notify({describe(app.language(), saved.error()), Tone::Danger});
    }
}

}  // namespace ferz
