#include "system/files.hpp"

#include <fcntl.h>
#include <io.h>

#include "system/windows/win32.hpp"

namespace ferz {
namespace {

/// As on Linux, a file that Ferz has open can be read, renamed and deleted by others.
constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

bool has_attribute(const std::string& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesA(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

FileHandle open_with(const std::string& path, DWORD access, DWORD creation) {
    HANDLE file = CreateFileA(path.c_str(), access, shared_with_all, nullptr, creation,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        const int cause = last_errno();
        errno = cause == EACCES && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : cause;
        return {};
    }
    return FileHandle(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT));
}

HANDLE handle_of(const FileHandle& file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as numbers.
    return file ? reinterpret_cast<HANDLE>(_get_osfhandle(file.descriptor())) : nullptr;
}

std::optional<BY_HANDLE_FILE_INFORMATION> facts_of(const FileHandle& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    return file && GetFileInformationByHandle(handle_of(file), &facts) != FALSE
               ? std::optional(facts)
               : std::nullopt;
}

bool move_file(const std::string& from, const std::string& to, DWORD flags) {
    // A virus scanner holds a new file for a moment.
    constexpr int attempts = 20;
    for (int attempt = 1;; ++attempt) {
        if (succeeded(MoveFileExA(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH))) {
            return true;
        }
        if (attempt == attempts || (errno != EACCES && errno != EBUSY)) {
            return false;
        }
        Sleep(2);
    }
}

}  // namespace

FileHandle FileHandle::open_to_read(const std::string& path) {
    return open_with(path, GENERIC_READ, OPEN_EXISTING);
}

FileHandle FileHandle::open_to_lock(const std::string& path) {
    return open_with(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
}

std::pair<FileHandle, std::string> FileHandle::create_unique(const std::string& stem) {
    for (int number = 0;; ++number) {
        std::string path =
            stem + std::to_string(GetCurrentProcessId()) + '-' + std::to_string(number);
        FileHandle file = open_with(path, GENERIC_WRITE, CREATE_NEW);
        if (file || errno != EEXIST) {
            return {std::move(file), std::move(path)};
        }
    }
}

bool FileHandle::sync() const {
    return succeeded(FlushFileBuffers(handle_of(*this)));
}

bool FileHandle::try_lock() const {
    // Locked bytes cannot be read, so the lock is on one far past the end.
    OVERLAPPED place{};
    place.OffsetHigh = 0x7FFF'FFFF;
    return succeeded(LockFileEx(
        handle_of(*this), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place));
}

// A new file takes its permissions from its folder.
void FileHandle::copy_permissions_of(const std::string& /*path*/) const {}

bool FileHandle::is_still_at(const std::string& path) const {
    const auto held = facts_of(*this);
    const auto named = facts_of(open_with(path, 0, OPEN_EXISTING));
    return held && named && held->dwVolumeSerialNumber == named->dwVolumeSerialNumber &&
           held->nFileIndexHigh == named->nFileIndexHigh &&
           held->nFileIndexLow == named->nFileIndexLow;
}

// Each rename has been written through already.
bool sync_folder(const std::string& path) {
    return path_exists(path);
}

bool rename_over(FileHandle& file, const std::string& from, const std::string& to) {
    file = FileHandle();
    return move_file(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool rename_to_free_name(const std::string& from, const std::string& to) {
    return move_file(from, to, 0);
}

std::optional<FileFacts> facts_of_file(const std::string& path) {
    const FileHandle file = open_with(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    if (!file || GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
        GetFileSizeEx(handle_of(file), &size) == FALSE ||
        GetFileInformationByHandleEx(handle_of(file), FileBasicInfo, &times, sizeof times) ==
            FALSE) {
        return std::nullopt;
    }
    constexpr long long ticks_a_second = 10'000'000;
    constexpr long long seconds_from_1601_to_1970 = 11'644'473'600;
    return FileFacts{
        std::to_string(size.QuadPart) + ':' + std::to_string(times.LastWriteTime.QuadPart),
        std::chrono::system_clock::from_time_t(times.ChangeTime.QuadPart / ticks_a_second -
                                               seconds_from_1601_to_1970)};
}

bool path_exists(const std::string& path) {
    return succeeded(BOOL{GetFileAttributesA(path.c_str()) != INVALID_FILE_ATTRIBUTES});
}

bool can_read(const std::string& path) {
    return FileHandle::open_to_read(path) || errno == EISDIR;
}

bool is_write_protected(const std::string& path) {
    return has_attribute(path, FILE_ATTRIBUTE_READONLY) ||
           (!open_with(path, GENERIC_WRITE, OPEN_EXISTING) && errno == EACCES);
}

}  // namespace ferz
