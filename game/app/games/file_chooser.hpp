#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/services.hpp"
#include "store/folder_view.hpp"
#include "system/desktop.hpp"

namespace ferz {

/// Chooses a file in the system's dialog where there is one, and otherwise in the side panel.
class FileChooser : public Screen {
public:
    using Chosen = std::function<void(const Path& path)>;

    FileChooser(const Services& services, Storage& storage)
        : services_(services), storage_(storage) {}

    /// For a file of games.
    void ask_to_open(Chosen chosen);
    void ask_to_open(Chosen chosen, const char* title, std::vector<std::string> extensions);
    /// The title is English, from mark_tr. The extension of `suggested` is the kind of file.
    /// The chooser stays on show until `chosen`, which may have a question, closes it.
    void ask_to_save(const char* title, const std::string& suggested, Chosen chosen);
    void close() { services_.navigator.leave(*this); }

    /// The page edits this.
    std::string name;

    const char* title() const { return title_; }
    bool is_saving() const { return is_saving_; }
    const Path& folder() const { return folder_; }
    const Stored<std::vector<FolderEntry>>& view() const { return view_; }
    /// True once each time that the name is to get the caret.
    bool take_caret() { return std::exchange(wants_caret_, false); }

    void choose(const FolderEntry& entry);
    void accept_name();

private:
    void begin(Chosen chosen);
    void ask_the_system();
    void enter(const Path& folder);
    void finish(const Path& path);

    const Services& services_;
    Storage& storage_;
    const char* title_ = "";
    bool is_saving_ = false;
    std::vector<std::string> extensions_;
    Chosen chosen_;
    Path folder_;
    Stored<std::vector<FolderEntry>> view_;
    bool wants_caret_ = false;
};

}  // namespace ferz
