// What the Windows side shares. The programs' manifest makes the "A" functions take UTF-8.
#pragma once

#include <windows.h>

#include <cerrno>
#include <memory>

namespace ferz {

using Win32Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

inline Win32Handle owned(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// The errno for the last call that failed.
inline int last_errno() {
    switch (GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_NAME:
        case ERROR_INVALID_DRIVE:
            return ENOENT;
        case ERROR_DIRECTORY:
            return ENOTDIR;
        case ERROR_ACCESS_DENIED:
            return EACCES;
        case ERROR_WRITE_PROTECT:
            return EROFS;
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL:
            return ENOSPC;
        case ERROR_FILE_EXISTS:
        case ERROR_ALREADY_EXISTS:
            return EEXIST;
        case ERROR_SHARING_VIOLATION:
            return EBUSY;
        case ERROR_LOCK_VIOLATION:
            return EWOULDBLOCK;
        case ERROR_FILENAME_EXCED_RANGE:
            return ENAMETOOLONG;
        case ERROR_BAD_EXE_FORMAT:
        case ERROR_EXE_MACHINE_TYPE_MISMATCH:
            return ENOEXEC;
        default:
            return EIO;
    }
}

/// Whether a call succeeded. If it did not, errno says why.
inline bool succeeded(BOOL result) {
    if (result == FALSE) {
        errno = last_errno();
    }
    return result != FALSE;
}

}  // namespace ferz
