#pragma once

#include <windows.h>

#include <string>

namespace ferz {

inline std::wstring to_utf16(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()),
                                    wide.data(), static_cast<int>(wide.size())));
    return wide;
}

}  // namespace ferz
