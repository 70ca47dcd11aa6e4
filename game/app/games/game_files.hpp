#pragma once

#include <string>

#include "app/games/file_saver.hpp"
#include "app/games/game_picker.hpp"

namespace ferz {

/// The ways in and out for the game on the board: files and the clipboard.
class GameFiles {
public:
    GameFiles(const Services& services, const CurrentGame& game, FileChooser& chooser,
              FileSaver& saver, GamePicker& picker)
        : services_(services), game_(game), chooser_(chooser), saver_(saver), picker_(picker) {}

    void open_file();
    void save_game();
    void save_picture();

    void paste();
    void copy_game();
    void copy_position();

private:
    const Services& services_;
    const CurrentGame& game_;
    FileChooser& chooser_;
    FileSaver& saver_;
    GamePicker& picker_;
};

}  // namespace ferz
