#pragma once

#include <functional>
#include <optional>
#include <string>

#include "store/folder_view.hpp"
#include "system/desktop.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Chooses a file in the side panel, so it works on any desktop and in the game's language.
class FileDialog : public Page {
public:
    using Chosen = std::function<void(const std::string& path)>;

    explicit FileDialog(App& app) : app_(app), folder_(home_folder()) {}

    /// The player returns to `from` afterwards. Titles are English, and translated when drawn.
    void ask_to_open(Tab from, Chosen chosen);
    /// The extension of `name` is the kind of file.
    void ask_to_save(Tab from, const char* title, const std::string& name, Chosen chosen);

    void draw() override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    void begin(Tab from, Chosen chosen);
    void enter(const std::string& folder);
    void draw_entries();
    void draw_footer();
    void accept_name();
    void finish(const std::string& path);

    App& app_;
    Tab from_ = Tab::Games;
    const char* title_ = "";
    bool saving_ = false;
    std::vector<std::string> extensions_;
    Chosen chosen_;
    std::string folder_;
    FolderView view_;
    std::string name_;
    bool focus_name_ = false;
    float footer_height_ = 0;
    /// A file that is there already, while the player decides.
    std::optional<std::string> to_replace_;
};

}  // namespace ferz
