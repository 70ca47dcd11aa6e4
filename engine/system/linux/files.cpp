#include "system/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace ferz {
namespace {

FileHandle open_with(const Path& path, int flags) {
    constexpr mode_t as_the_umask_allows = 0666;
    return FileHandle(::open(path.c_str(), flags | O_CLOEXEC, as_the_umask_allows));
}

}  // namespace

FileHandle FileHandle::open_to_lock(const Path& path) {
    return open_with(path, O_RDWR | O_CREAT);
}

std::pair<FileHandle, Path> FileHandle::create_unique(const Path& stem) {
    for (int number = 0;; ++number) {
        Path path = Path(stem).concat(std::to_string(::getpid()) + '-' + std::to_string(number));
        FileHandle file = open_with(path, O_WRONLY | O_CREAT | O_EXCL);
        if (file || errno != EEXIST) {
            return {std::move(file), std::move(path)};
        }
    }
}

bool FileHandle::sync() const {
    return ::fsync(descriptor_) == 0;
}

bool FileHandle::try_lock() const {
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

void FileHandle::copy_permissions_of(const Path& path) const {
    struct stat other {};
    if (::stat(path.c_str(), &other) == 0) {
        ::fchmod(descriptor_, other.st_mode & 0777);
    }
}

bool FileHandle::is_still_at(const Path& path) const {
    struct stat held {};
    struct stat named {};
    return ::fstat(descriptor_, &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

bool sync_folder(const Path& path) {
    const FileHandle folder = open_with(path, O_RDONLY | O_DIRECTORY);
    // Some file systems have no way to sync a folder, and say so with EINVAL.
    return folder && (folder.sync() || errno == EINVAL);
}

bool can_sync_file_system() {
    return true;
}

bool sync_file_system(const Path& folder) {
    const FileHandle opened = open_with(folder, O_RDONLY | O_DIRECTORY);
    return opened && ::syncfs(opened.descriptor()) == 0;
}

bool rename_over(const Path& from, const Path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

bool rename_to_free_name(const Path& from, const Path& to) {
    if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
    if (errno != EINVAL && errno != ENOSYS) {
        return false;
    }
    // A network file system cannot check and rename in one step.
    if (::access(to.c_str(), F_OK) == 0) {
        errno = EEXIST;
        return false;
    }
    return std::rename(from.c_str(), to.c_str()) == 0;
}

FileFacts facts_of_file(const Path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        return {};
    }
    // The mark binds root too.
    const bool is_protected =
        (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
        (status.st_uid != ::geteuid() && ::access(path.c_str(), W_OK) != 0 && errno == EACCES);
    return {static_cast<std::uintmax_t>(status.st_size),
            std::to_string(status.st_size) + ':' + std::to_string(status.st_mtim.tv_sec) + '.' +
                std::to_string(status.st_mtim.tv_nsec),
            std::chrono::system_clock::from_time_t(status.st_ctime), is_protected};
}

bool can_read(const std::string& utf8_path) {
    return ::access(utf8_path.c_str(), R_OK) == 0;
}

}  // namespace ferz
