#pragma once

#include "store/settings_text.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// `settings.toml` in the data folder. The defaults apply where it has nothing to say.
class SettingsFile : public SharedFile<Settings> {
public:
    explicit SettingsFile(const Path& folder, Storage& storage = local_disk())
        : SharedFile(folder / "settings.toml", {parse_settings, to_settings_text}, storage) {}

    /// Stores the fields that differ between the two, so that a flag's passing choice is not
    /// stored. False if that has to wait.
    bool save(const Settings& before, const Settings& after) {
        edit([=](Settings& stored) { stored = with_changes(stored, before, after); });
        return !has_unsaved();
    }
};

}  // namespace ferz
