#include "store/settings_file.hpp"

#include "store/settings_text.hpp"

namespace ferz {

SettingsFile::SettingsFile(const std::string& folder, Disk disk)
    : file_(folder + "/settings.toml", settings_version, version_of_settings, std::move(disk)) {}

Settings SettingsFile::load() {
    return read_settings(file_.load().value_or(""));
}

bool SettingsFile::save(const Settings& before, const Settings& after) {
    return file_.update([&](const std::optional<std::string>& stored) {
        return with_changes(stored, before, after);
    });
}

}  // namespace ferz
