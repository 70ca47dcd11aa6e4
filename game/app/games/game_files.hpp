#pragma once

#include <string>

#include "app/devices.hpp"
#include "app/games/file_saver.hpp"
#include "app/games/game_picker.hpp"

namespace ferz {

/// The ways in and out for the game on the board: files and the clipboard.
class GameFiles {
public:
    GameFiles(const Services& services, const CurrentGame& game, FileChooser& chooser,
              FileSaver& saver, GamePicker& picker, Devices& devices)
        : services_(services),
          game_(game),
          chooser_(chooser),
          saver_(saver),
          picker_(picker),
          devices_(devices) {}

    void open_file();
    void save_game();
    void save_picture();

    void paste();
    std::string clipboard_text() { return devices_.clipboard_text(); }
    void copy_game();
    void copy_position();
    void copy_fen(const std::string& fen);
    /// `done` tells the player what was copied.
    void copy(const std::string& text, const char* done);

private:
    const Services& services_;
    const CurrentGame& game_;
    FileChooser& chooser_;
    FileSaver& saver_;
    GamePicker& picker_;
    Devices& devices_;
};

}  // namespace ferz
