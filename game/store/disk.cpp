#include "store/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <thread>

namespace ferz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".ferz-saving-";
constexpr mode_t file_mode = 0666;

tl::unexpected<StoreProblem> cannot_write(const std::string& path, int error_number = errno) {
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotWrite, path, error_number});
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : fs::path(".");
}

bool sync_folder(const fs::path& folder) {
    const FileHandle handle(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // Some file systems have no way to sync a folder, and say so with EINVAL.
    return handle && (::fsync(handle.descriptor()) == 0 || errno == EINVAL);
}

/// A new folder is an entry in its parent, which has to survive a power cut too.
bool make_folder(const fs::path& folder) {
    if (::access(folder.c_str(), F_OK) == 0) {
        return true;
    }
    const fs::path parent = folder_of(folder);
    return parent != folder && make_folder(parent) &&
           (::mkdir(folder.c_str(), 0777) == 0 || errno == EEXIST) && sync_folder(parent);
}

/// People link their settings into a repository of their own: write to the file, and keep the link.
std::string link_target(const std::string& path) {
    std::error_code error;
    const fs::path target = fs::is_symlink(path, error) ? fs::canonical(path, error) : fs::path();
    return target.empty() ? path : target.string();
}

void copy_permissions(const std::string& from, const FileHandle& to) {
    struct stat old {};
    if (::stat(from.c_str(), &old) == 0) {
        ::fchmod(to.descriptor(), old.st_mode & 0777);
    }
}

std::pair<FileHandle, std::string> create_temporary_file(const fs::path& folder) {
    const std::string stem = (folder / temporary_prefix).string() + std::to_string(::getpid());
    for (int number = 0;; ++number) {
        std::string path = stem + '-' + std::to_string(number);
        FileHandle file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file_mode));
        if (file || errno != EEXIST) {
            return {std::move(file), std::move(path)};
        }
    }
}

bool rename_to_free_name(const std::string& from, const std::string& to) {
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
    return ::rename(from.c_str(), to.c_str()) == 0;
}

}  // namespace

FileHandle& FileHandle::operator=(FileHandle&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileHandle::~FileHandle() {
    if (descriptor_ >= 0) {
        const int earlier_error = errno;
        ::close(descriptor_);
        errno = earlier_error;
    }
}

Stored<> Disk::replace(const std::string& path, std::string_view content) const {
    return replace_locked(path, content).map([](const FileHandle&) {});
}

Stored<FileHandle> Disk::replace_locked(const std::string& path, std::string_view content) const {
    const std::string target = link_target(path);
    if (std::error_code ignored; fs::is_other(target, ignored)) {
        return cannot_write(path,
                            EPERM);  // Renaming would put a file in place of a device or a pipe.
    }
    if (!allows(Step::Create, path) || !make_folder(folder_of(target))) {
        return cannot_write(path);
    }
    auto [file, temporary] = create_temporary_file(folder_of(target));
    if (!file) {
        return cannot_write(path);
    }
    ::flock(file.descriptor(), LOCK_EX | LOCK_NB);
    copy_permissions(target, file);
    const bool renamed = write_whole(file, path, content) && allows(Step::Sync, path) &&
                         ::fsync(file.descriptor()) == 0 && allows(Step::Rename, path) &&
                         ::rename(temporary.c_str(), target.c_str()) == 0;
    if (!renamed) {
        const int cause = errno;
        ::unlink(temporary.c_str());
        return cannot_write(path, cause);
    }
    if (!sync_folder_of(target)) {
        return cannot_write(path);
    }
    return std::move(file);
}

Stored<> Disk::move(const std::string& from, const std::string& to) const {
    if (allows(Step::Rename, to) && make_folder(folder_of(to)) && rename_to_free_name(from, to) &&
        sync_folder_of(to)) {
        return {};
    }
    return cannot_write(to);
}

Stored<StoreProblem> Disk::set_aside(const std::string& path) const {
    for (int number = 1;; ++number) {
        const std::string aside = path + ".damaged-" + std::to_string(number);
        const Stored<> moved = move(path, aside);
        if (moved) {
            return StoreProblem{StoreProblem::Kind::SetAside, path, 0, aside};
        }
        if (moved.error().error_number != EEXIST) {
            return cannot_write(path, moved.error().error_number);
        }
    }
}

Stored<FileHandle> Disk::try_lock(const std::string& path) const {
    if (!allows(Step::Create, path) || !make_folder(folder_of(path))) {
        return cannot_write(path);
    }
    FileHandle file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, file_mode));
    if (!file) {
        return cannot_write(path);
    }
    if (::flock(file.descriptor(), LOCK_EX | LOCK_NB) == 0) {
        return file;
    }
    if (errno == EWOULDBLOCK) {
        return FileHandle();
    }
    return cannot_write(path);
}

Stored<FileHandle> Disk::lock(const std::string& path) const {
    constexpr int attempts = 1000;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Stored<FileHandle> file = try_lock(path);
        if (!file || *file) {
            return file;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return cannot_write(path, EBUSY);
}

bool Disk::allows(Step step, const std::string& path) const {
    errno = faults_ ? faults_(step, path) : 0;
    return errno == 0;
}

bool Disk::write_whole(const FileHandle& file, const std::string& path,
                       std::string_view rest) const {
    while (!rest.empty()) {
        if (!allows(Step::Write, path)) {
            return false;
        }
        const ssize_t written = ::write(file.descriptor(), rest.data(), rest.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        rest.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

bool Disk::sync_folder_of(const std::string& path) const {
    return allows(Step::SyncFolder, path) && sync_folder(folder_of(path));
}

Stored<std::optional<std::string>> read_file(const std::string& path) {
    const FileHandle file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file && (errno == ENOENT || errno == ENOTDIR)) {
        return std::nullopt;
    }
    std::string content;
    std::array<char, 8192> block{};
    while (file) {
        const ssize_t count = ::read(file.descriptor(), block.data(), block.size());
        if (count == 0) {
            return content;
        }
        if (count > 0) {
            content.append(block.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            break;
        }
    }
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, errno});
}

void sweep_temporary_files(const std::string& folder) {
    // No write takes this long, so another window's file is never swept from under it.
    const auto stale = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().native().starts_with(temporary_prefix) &&
            entry->last_write_time(ignored) < stale) {
            fs::remove(entry->path(), ignored);
        }
    }
}

}  // namespace ferz
