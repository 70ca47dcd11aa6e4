#pragma once

#include "store/disk.hpp"
#include "ui/library/file_dialog.hpp"
#include "ui/library/import_page.hpp"

namespace ferz {

/// The ways in and out for the game on the board, as buttons and as shortcuts.
class Exchange : public Feature {
public:
    Exchange(App& app, GameKeeper& keeper, FileDialog& dialog, ImportPage& import_page,
             Page& editor)
        : app_(app), keeper_(keeper), dialog_(dialog), import_(import_page), editor_(editor) {}

    void draw_buttons();
    bool on_shortcut(Shortcut shortcut) override;

private:
    struct Action;
    static const std::vector<Action>& actions();

    void open_file();
    void paste();
    void edit_position();
    void copy_pgn();
    void copy_fen();
    void save_pgn();
    void save_picture();
    void save_as(const char* title, const std::string& name, std::string content);

    App& app_;
    GameKeeper& keeper_;
    FileDialog& dialog_;
    ImportPage& import_;
    Page& editor_;
    /// Where the player is taken back to after a dialog.
    Tab from_ = Tab::Games;
};

/// Tells the player how writing a file of their choice went.
void report_saving(App& app, const std::string& path, const Stored<>& saved);

}  // namespace ferz
