#include "store/disk.hpp"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <thread>
#include "system/paths.hpp"

namespace ferz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".ferz-saving-";

tl::unexpected<StoreProblem> cannot_write(const std::string& path, int error_number = errno) {
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotWrite, path, error_number});
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : fs::path(".");
}

/// A new folder is an entry in its parent, which has to survive a power cut too.
bool make_folder(const fs::path& folder) {
    if (path_exists(folder.string())) {
        return true;
    }
    const fs::path parent = folder_of(folder);
    if (parent == folder || !make_folder(parent)) {
        return false;
    }
    std::error_code error;
    fs::create_directory(folder, error);
    errno = error.value();
    return !error && sync_folder(parent.string());
}

/// People link their settings into a repository of their own: write to the file, and keep the link.
std::string link_target(const std::string& path) {
    std::error_code error;
    const fs::path target =
        fs::is_symlink(path_from(path), error) ? fs::canonical(path_from(path), error) : fs::path();
    return target.empty() ? path : target.string();
}

}  // namespace

Stored<> Disk::replace(const std::string& path, std::string_view content) const {
    return replace_locked(path, content).map([](const FileHandle&) {});
}

Stored<FileHandle> Disk::replace_locked(const std::string& path, std::string_view content) const {
    const std::string target = link_target(path);
    if (std::error_code ignored; fs::is_other(path_from(target), ignored)) {
        // Renaming would put a file in place of a device or a pipe.
        return cannot_write(path, EPERM);
    }
    if (!allows(Step::Create, path) || !make_folder(folder_of(path_from(target)))) {
        return cannot_write(path);
    }
    auto [file, temporary] =
        FileHandle::create_unique((folder_of(path_from(target)) / temporary_prefix).string());
    if (!file) {
        return cannot_write(path);
    }
    file.try_lock();
    file.copy_permissions_of(target);
    const bool renamed = allows(Step::Write, path) && file.write_all(content) &&
                         allows(Step::Sync, path) && file.sync() && allows(Step::Rename, path) &&
                         rename_over(file, temporary, target);
    if (!renamed) {
        const int cause = errno;
        std::remove(temporary.c_str());
        return cannot_write(path, cause);
    }
    if (!sync_folder_of(target)) {
        return cannot_write(path);
    }
    return std::move(file);
}

Stored<> Disk::save_as(const std::string& path, std::string_view content) const {
    if (is_write_protected(path)) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::Protected, path});
    }
    return replace(path, content);
}

Stored<> Disk::move(const std::string& from, const std::string& to) const {
    if (allows(Step::Rename, to) && make_folder(folder_of(path_from(to))) &&
        rename_to_free_name(from, to) && sync_folder_of(to)) {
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
    if (!allows(Step::Create, path) || !make_folder(folder_of(path_from(path)))) {
        return cannot_write(path);
    }
    FileHandle file = FileHandle::open_to_lock(path);
    if (!file) {
        return cannot_write(path);
    }
    if (file.try_lock()) {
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

bool Disk::sync_folder_of(const std::string& path) const {
    return allows(Step::SyncFolder, path) && sync_folder(folder_of(path_from(path)).string());
}

Stored<std::optional<std::string>> read_file(const std::string& path) {
    const FileHandle file = FileHandle::open_to_read(path);
    if (!file && (errno == ENOENT || errno == ENOTDIR)) {
        return std::nullopt;
    }
    if (std::optional<std::string> content = file ? file.read_all() : std::nullopt) {
        return content;
    }
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, errno});
}

std::string stamp_of(const std::string& path) {
    return facts_of_file(path).value_or(FileFacts{}).stamp;
}

void sweep_temporary_files(const std::string& folder) {
    // No write takes this long, so another window's file is never swept from under it.
    const auto stale = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (fs::directory_iterator entry(path_from(folder), error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with(temporary_prefix) &&
            entry->last_write_time(ignored) < stale) {
            fs::remove(entry->path(), ignored);
        }
    }
}

}  // namespace ferz
