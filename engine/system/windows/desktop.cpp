#include "system/desktop.hpp"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "system/windows/win32.hpp"

namespace ferz {
namespace {

Path ferz_folder_in(REFKNOWNFOLDERID folder) {
    wchar_t* found = nullptr;
    const bool is_known = SUCCEEDED(SHGetKnownFolderPath(folder, 0, nullptr, &found));
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> path(found, CoTaskMemFree);
    return Path(is_known ? path.get() : L".") / "Ferz";
}

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

Path home_folder() {
    const wchar_t* home = _wgetenv(L"USERPROFILE");
    return home != nullptr ? home : L"/";
}

Path default_data_folder() {
    return ferz_folder_in(FOLDERID_RoamingAppData);
}

Path default_cache_folder() {
    return ferz_folder_in(FOLDERID_LocalAppData) / "cache";
}

std::optional<std::string> find_program(std::string_view name) {
    // With no folders named, Windows would look in the current one too.
    const std::string folders(environment_variable("PATH"));
    std::array<char, 4 * MAX_PATH> path{};
    const DWORD size = SearchPathA(folders.c_str(), std::string(name).c_str(), ".exe", path.size(),
                                   path.data(), nullptr);
    if (folders.empty() || size == 0 || size >= path.size()) {
        return std::nullopt;
    }
    return text_of(path_from(path.data()));
}

std::string user_locale() {
    std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name.data(), name.size());
    std::ranges::replace(name, '-', '_');
    return name.data();
}

void prepare_standard_streams() {
    // The game has no console of its own, but answers --help in the one that started it.
    if (!leads_somewhere(STD_OUTPUT_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

bool has_standard_error() {
    return leads_somewhere(STD_ERROR_HANDLE);
}

}  // namespace ferz
