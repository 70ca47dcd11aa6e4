#include "app/games/game_files.hpp"

#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {

void GameFiles::open_file() {
    chooser_.ask_to_open([this](const Path& path) { picker_.load({path, {}}); });
}

void GameFiles::save_game() {
    saver_.save({mark_tr("Save the game"), services_.language().tr("game.pgn"),
                 [text = to_pgn(game_.pgn())](const Watch&) { return text; }, true,
                 game_.places()});
}

void GameFiles::save_picture() {
    services_.devices.take_board_picture([this](const std::string& png) {
        saver_.save({mark_tr("Save a picture"), services_.language().tr("position.png"),
                     [png](const Watch&) { return png; }});
    });
}

void GameFiles::paste() {
    services_.devices.read_clipboard([this](const std::string& text) {
        // On X11, SDL 2 cannot tell a text too long for one transfer from none at all.
        text.empty() ? services_.notices.post({services_.language().tr(
                           "No text came from the clipboard. If you copied a very long one, "
                           "save it as a file and open that.")})
                     : picker_.load_text(text);
    });
}

void GameFiles::copy_game() {
    services_.copy(to_pgn(game_.pgn()), services_.language().tr("The game is copied as PGN."));
}

void GameFiles::copy_position() {
    services_.copy(to_fen(game_.live().shown_position()),
                   services_.language().tr("The position is copied as FEN."));
}

}  // namespace ferz
