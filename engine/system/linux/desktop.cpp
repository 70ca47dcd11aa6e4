#include "system/desktop.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <sstream>

namespace ferz {
namespace {

Path xdg_folder(const char* variable, const char* under_home) {
    if (const std::string_view set = environment_variable(variable); set.starts_with('/')) {
        return Path(set) / "ferz";
    }
    const std::string_view home = environment_variable("HOME");
    return Path(home.empty() ? "." : home) / under_home / "ferz";
}

}  // namespace

Path home_folder() {
    const std::string_view home = environment_variable("HOME");
    return home.starts_with('/') ? home : "/";
}

Path default_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Path default_cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

std::optional<std::string> find_program(std::string_view name) {
    // Debian keeps chess engines with the games, which not every PATH has.
    std::istringstream folders(std::string(environment_variable("PATH")) +
                               ":/usr/local/games:/usr/games");
    for (std::string path; std::getline(folders, path, ':');) {
        const bool is_absolute = path.starts_with('/');
        path.append("/").append(name);
        std::error_code ignored;
        if (is_absolute && std::filesystem::is_regular_file(path, ignored) &&
            ::access(path.c_str(), X_OK) == 0) {
            return path;
        }
    }
    return std::nullopt;
}

std::string user_locale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string_view locale = environment_variable(name); !locale.empty()) {
            return std::string(locale);
        }
    }
    return {};
}

void prepare_standard_streams() {}

bool has_standard_error() {
    return ::fcntl(STDERR_FILENO, F_GETFD) >= 0;
}

}  // namespace ferz
