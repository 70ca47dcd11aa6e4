#include "app/games/game_files.hpp"

#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {

void GameFiles::open_file() {
    chooser_.ask_to_open([this](const Path& path) { picker_.load({path, {}}); });
}

void GameFiles::save_game() {
    const PgnGame game = game_.pgn();
    saver_.save({mark_tr("Save the game"), services_.language().tr("game.pgn"),
                 [text = to_pgn(game)](const Watch&) { return text; }, true, game,
                 picker_.opened_as()});
}

void GameFiles::save_picture() {
    saver_.save({mark_tr("Save a picture"), services_.language().tr("position.png"),
                 [png = devices_.board_png()](const Watch&) { return png; }});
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

}  // namespace ferz
