#pragma once

#include "store/settings.hpp"
#include "store/versioned_file.hpp"

namespace ferz {

/// `settings.toml` in the data folder.
class SettingsFile {
public:
    explicit SettingsFile(const std::string& folder, Disk disk = {});

    /// The defaults, where the file is missing, damaged or from a later release.
    Settings load();
    /// Writes the fields that differ between the two, so that a flag's passing choice is not
    /// stored and another window's changes survive. False if it should be tried again.
    bool save(const Settings& before, const Settings& after);
    std::vector<StoreProblem> take_problems() { return file_.take_problems(); }

private:
    VersionedFile file_;
};

}  // namespace ferz
