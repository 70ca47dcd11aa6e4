#pragma once

#include <functional>
#include <optional>

#include "store/settings_file.hpp"
#include "text/language.hpp"

namespace ferz {

/// The player's settings. A change applies at once, is saved, and never touches a running game.
class Preferences {
public:
    /// What holds for this run only, until the player chooses otherwise.
    struct ForThisRun {
        std::optional<LanguageId> language;
        bool has_figurines = true;
    };

    Preferences(SettingsFile& file, ForThisRun run);

    const Settings& settings() const { return settings_; }
    const Language& language() const { return language_; }
    const ForThisRun& for_this_run() const { return run_; }

    void set(const Settings& settings);
    void change(const std::function<void(Settings&)>& edit);

    /// A slider is saved when it is let go, not at every step.
    void hold_saving(bool held) { is_held_ = held; }
    /// Saves this window's changes, and takes up another window's.
    void synchronize();

private:
    void adopt_stored();

    SettingsFile& file_;
    ForThisRun run_;
    Settings settings_;
    /// As they were when last saved or read.
    Settings saved_;
    Language language_;
    bool is_held_ = false;
};

}  // namespace ferz
