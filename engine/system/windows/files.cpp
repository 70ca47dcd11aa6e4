#include "system/files.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>

#include "system/windows/win32.hpp"

namespace ferz {
namespace {

/// As on Linux, a file that Ferz has open can be read, renamed and deleted by others.
constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

FileHandle open_with(const Path& path, DWORD access, DWORD creation) {
    // Backup semantics let a folder be opened too.
    HANDLE file = CreateFileW(path.c_str(), access, shared_with_all, nullptr, creation,
                              FILE_ATTRIBUTE_NORMAL | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (!succeeded(BOOL{file != INVALID_HANDLE_VALUE})) {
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

bool move_file(const Path& from, const Path& to, DWORD flags) {
    if (succeeded(MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH))) {
        return true;
    }
    // Windows refuses to replace a file that a virus scanner has open as if it were protected.
    const int cause = errno;
    const FileFacts there = facts_of_file(to);
    errno = cause == EACCES && !there.stamp.empty() && !there.is_protected ? EBUSY : cause;
    return false;
}

}  // namespace

FileHandle FileHandle::open_to_lock(const Path& path) {
    return open_with(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
}

std::pair<FileHandle, Path> FileHandle::create_unique(const Path& stem) {
    for (int number = 0;; ++number) {
        Path path =
            Path(stem).concat(std::to_string(GetCurrentProcessId()) + '-' + std::to_string(number));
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
void FileHandle::copy_permissions_of(const Path& /*path*/) const {}

bool FileHandle::is_still_at(const Path& path) const {
    const auto held = facts_of(*this);
    const auto named = facts_of(open_with(path, 0, OPEN_EXISTING));
    return held && named && held->dwVolumeSerialNumber == named->dwVolumeSerialNumber &&
           held->nFileIndexHigh == named->nFileIndexHigh &&
           held->nFileIndexLow == named->nFileIndexLow;
}

// Each rename has been written through already.
bool sync_folder(const Path& /*path*/) {
    return true;
}

// Only an administrator may flush a volume.
bool can_sync_file_system() {
    return false;
}

bool sync_file_system(const Path& /*folder*/) {
    errno = ENOSYS;
    return false;
}

bool rename_over(const Path& from, const Path& to) {
    return move_file(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool rename_to_free_name(const Path& from, const Path& to) {
    return move_file(from, to, 0);
}

FileFacts facts_of_file(const Path& path) {
    const FileHandle file = open_with(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    if (!file || GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
        GetFileSizeEx(handle_of(file), &size) == FALSE ||
        GetFileInformationByHandleEx(handle_of(file), FileBasicInfo, &times, sizeof times) ==
            FALSE) {
        return {};
    }
    constexpr long long ticks_a_second = 10'000'000;
    constexpr long long seconds_from_1601_to_1970 = 11'644'473'600;
    return {static_cast<std::uintmax_t>(size.QuadPart),
            std::to_string(size.QuadPart) + ':' + std::to_string(times.LastWriteTime.QuadPart),
            std::chrono::system_clock::from_time_t(times.ChangeTime.QuadPart / ticks_a_second -
                                                   seconds_from_1601_to_1970),
            (times.FileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

bool can_read(const std::string& utf8_path) {
    return static_cast<bool>(open_with(path_from(utf8_path), GENERIC_READ, OPEN_EXISTING));
}

}  // namespace ferz
