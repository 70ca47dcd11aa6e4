#pragma once

#include <string>

#include "app/devices.hpp"
#include "app/games/file_chooser.hpp"
#include "app/games/game_picker.hpp"

namespace ferz {

/// The ways in and out for the game on the board: files and the clipboard.
class GameFiles {
public:
    GameFiles(const Services& services, const CurrentGame& game, FileChooser& chooser,
              GamePicker& picker, Devices& devices, Disk disk)
        : services_(services),
          game_(game),
          chooser_(chooser),
          picker_(picker),
          devices_(devices),
          disk_(std::move(disk)) {}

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
    void save_as(const char* title, const std::string& name, std::string content);

    const Services& services_;
    const CurrentGame& game_;
    FileChooser& chooser_;
    GamePicker& picker_;
    Devices& devices_;
    Disk disk_;
};

/// How writing a file of the player's choice went.
Notice saving_notice(const Language& language, const std::string& path, const Stored<>& saved);

}  // namespace ferz
