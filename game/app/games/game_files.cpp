#include "app/games/game_files.hpp"

#include "notation/characters.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "store/store_text.hpp"

namespace ferz {

void GameFiles::open_file() {
    chooser_.ask_to_open([this](const std::string& path) { picker_.load({path, {}}); });
}

void GameFiles::save_game() {
    save_as(mark_tr("Save the game"), services_.language().tr("game.pgn"), to_pgn(game_.pgn()));
}

void GameFiles::save_picture() {
    save_as(mark_tr("Save a picture"), services_.language().tr("position.png"),
            devices_.board_png());
}

void GameFiles::paste() {
    if (const std::string text = clipboard_text(); !text.empty()) {
        picker_.load_text(text);
        return;
    }
    // On X11, SDL 2 cannot tell a text too long for one transfer from none at all.
    services_.notices.post(
        {services_.language().tr("No text came from the clipboard. If you copied a very long one, "
                                 "save it as a file and open that.")});
}

void GameFiles::copy_game() {
    copy(to_pgn(game_.pgn()), services_.language().tr("The game is copied as PGN."));
}

void GameFiles::copy_position() {
    copy_fen(to_fen(game_.live().shown_position()));
}

void GameFiles::copy_fen(const std::string& fen) {
    copy(fen, services_.language().tr("The position is copied as FEN."));
}

void GameFiles::copy(const std::string& text, const char* done) {
    services_.notices.post(
        devices_.set_clipboard_text(text)
            ? Notice{done, Tone::Good}
            : Notice{services_.language().tr("The clipboard cannot be used."), Tone::Danger});
}

void GameFiles::save_as(const char* title, const std::string& name, std::string content) {
    chooser_.ask_to_save(title, name, [this, bytes = std::move(content)](const std::string& path) {
        services_.notices.post(
            saving_notice(services_.language(), path, disk_.replace(path, bytes)));
    });
}

Notice saving_notice(const Language& language, const std::string& path, const Stored<>& saved) {
    return saved ? Notice{language.format("Saved as {}.", single_spaced(path)), Tone::Good}
                 : Notice{describe(language, saved.error()), Tone::Danger};
}

}  // namespace ferz
