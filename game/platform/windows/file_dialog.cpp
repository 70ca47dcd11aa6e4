#include "platform/file_dialog.hpp"

#include <SDL.h>

#include "platform/windows/utf16.hpp"
#include "system/paths.hpp"

// After windows.h.
#include <commdlg.h>

namespace ferz {

bool has_file_dialog() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && std::string_view(driver) == "windows";
}

std::optional<std::string> run_file_dialog(const std::string& title, const std::string& name,
                                           const std::vector<std::string>& extensions) {
    std::wstring patterns;
    for (const std::string& extension : extensions) {
        patterns += (patterns.empty() ? L"*" : L";*") + to_utf16(extension);
    }
    // Pairs of a caption and its patterns, each ended by a zero.
    const std::wstring filter =
        patterns + L'\0' + patterns + L'\0' + L"*.*" + L'\0' + L"*.*" + L'\0';
    const std::wstring caption = to_utf16(title);
    const std::wstring usual_extension = to_utf16(extensions.front().substr(1));
    std::wstring path = to_utf16(name);
    path.resize(32768);

    // It does not ask before replacing a file: the game does, and offers to add to it instead.
    OPENFILENAMEW dialog{
        .lStructSize = sizeof dialog,
        .hwndOwner = GetActiveWindow(),
        .lpstrFilter = filter.c_str(),
        .lpstrFile = path.data(),
        .nMaxFile = static_cast<DWORD>(path.size()),
        .lpstrTitle = caption.c_str(),
        .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST,
        .lpstrDefExt = usual_extension.c_str()};
    dialog.Flags |= name.empty() ? OFN_FILEMUSTEXIST : 0;
    // Otherwise SDL cancels the input method's text as it loses the focus, and the name with it.
    SDL_StopTextInput();
    const BOOL is_chosen = name.empty() ? GetOpenFileNameW(&dialog) : GetSaveFileNameW(&dialog);
    SDL_StartTextInput();
    if (is_chosen == FALSE) {
        return std::nullopt;
    }
    return text_of(path.c_str());
}

}  // namespace ferz
