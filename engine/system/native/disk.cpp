#include "system/disk.hpp"

#include <cerrno>

#include "system/files.hpp"
#include "system/input_file.hpp"

namespace ferz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".ferz-saving-";

class FileLock : public HeldLock {
public:
    FileLock(FileHandle file, Path path) : file_(std::move(file)), path_(std::move(path)) {}
    bool is_intact() const override { return file_.is_still_at(path_); }

private:
    FileHandle file_;
    Path path_;
};

tl::unexpected<StoreProblem> cannot_write(const Path& path, int error_number = errno) {
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotWrite, path, error_number});
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : Path(".");
}

/// A new folder is an entry in its parent, which has to survive a power cut too.
bool make_folder(const Path& folder) {
    if (!facts_of_file(folder).stamp.empty()) {
        return true;
    }
    const Path parent = folder_of(folder);
    if (parent == folder || !make_folder(parent)) {
        return false;
    }
    std::error_code error;
    fs::create_directory(folder, error);
    errno = error.value();
    return !error && sync_folder(parent);
}

}  // namespace

Stored<std::unique_ptr<std::istream>> Disk::open(const Path& path) {
    tl::expected<std::ifstream, int> file = open_input_file(text_of(path));
    if (!file) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, file.error()});
    }
    return std::make_unique<std::ifstream>(*std::move(file));
}

FileFacts Disk::facts(const Path& path) {
    return facts_of_file(path);
}

Stored<std::vector<FolderEntry>> Disk::list(const Path& folder) {
    // No write takes this long, so another window's file is never swept from under it.
    const auto stale = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (!text_of(entry->path().filename()).starts_with(temporary_prefix)) {
            entries.push_back({entry->path(), entry->is_directory(ignored)});
        } else if (entry->last_write_time(ignored) < stale) {
            fs::remove(entry->path(), ignored);
        }
    }
    if (error && error.value() != ENOENT) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, folder, error.value()});
    }
    return entries;
}

Stored<> Disk::replace(const Path& path, std::string_view content) {
    std::error_code ignored;
    // People link their settings into a repository of their own: write to the file, keep the link.
    const Path linked = fs::is_symlink(path, ignored) ? fs::canonical(path, ignored) : Path();
    const Path& target = linked.empty() ? path : linked;
    if (fs::is_other(target, ignored)) {
        // Renaming would put a file in place of a device or a pipe.
        return cannot_write(path, EPERM);
    }
    if (!allows(Step::Create, path) || !make_folder(folder_of(target))) {
        return cannot_write(path);
    }
    auto [file, temporary] = FileHandle::create_unique(folder_of(target) / temporary_prefix);
    if (!file) {
        return cannot_write(path);
    }
    file.copy_permissions_of(target);
    const bool is_written = allows(Step::Write, path) && file.write_all(content) &&
                            allows(Step::Sync, path) && file.sync();
    file = FileHandle();  // Windows cannot rename a file that is open.
    if (!is_written || !allows(Step::Rename, path) || !rename_over(temporary, target)) {
        const int cause = errno;
        fs::remove(temporary, ignored);
        return cannot_write(path, cause);
    }
    return sync_folder_of(target) ? Stored<>() : cannot_write(path);
}

Stored<> Disk::add_files(std::span<const NewFile> files) {
    if (files.size() < 2 || !can_sync_file_system()) {
        return Storage::add_files(files);
    }
    const Path& first = files.front().path;
    if (!allows(Step::Create, first) || !make_folder(folder_of(first))) {
        return cannot_write(first);
    }
    std::vector<Path> temporaries;
    const auto give_up = [&](const Path& path, std::size_t renamed = 0) {
        const int cause = errno;
        std::error_code ignored;
        for (const Path& temporary : std::span(temporaries).subspan(renamed)) {
            fs::remove(temporary, ignored);
        }
        return cannot_write(path, cause);
    };
    for (const auto& [path, content] : files) {
        // Each has a stem of its own, so that no name is tried twice.
        const Path stem =
            (folder_of(path) / temporary_prefix).concat(std::to_string(temporaries.size()) + '-');
        const auto [file, temporary] = FileHandle::create_unique(stem);
        if (file) {
            temporaries.push_back(temporary);
        }
        if (!file || !allows(Step::Write, path) || !file.write_all(content)) {
            return give_up(path);
        }
    }
    if (!allows(Step::Sync, first) || !sync_file_system(folder_of(first))) {
        return give_up(first);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Path& path = files[index].path;
        if (!allows(Step::Rename, path) || !rename_over(temporaries[index], path)) {
            return give_up(path, index);
        }
    }
    return sync_folder_of(first) ? Stored<>() : cannot_write(first);
}

Stored<> Disk::move(const Path& from, const Path& to) {
    const bool is_moved = allows(Step::Rename, to) && make_folder(folder_of(to)) &&
                          rename_to_free_name(from, to) && sync_folder_of(to);
    return is_moved ? Stored<>() : cannot_write(to);
}

Stored<> Disk::remove(const Path& path) {
    if (!allows(Step::Remove, path)) {
        return cannot_write(path);
    }
    std::error_code error;
    fs::remove(path, error);
    return error ? cannot_write(path, error.value()) : Stored<>();
}

Stored<Lock> Disk::try_lock(const Path& path) {
    if (!allows(Step::Create, path) || !make_folder(folder_of(path))) {
        return cannot_write(path);
    }
    FileHandle file = FileHandle::open_to_lock(path);
    if (file && file.try_lock()) {
        return std::make_unique<FileLock>(std::move(file), path);
    }
    return file && errno == EWOULDBLOCK ? Stored<Lock>() : cannot_write(path);
}

bool Disk::sync_folder_of(const Path& path) {
    return allows(Step::SyncFolder, path) && sync_folder(folder_of(path));
}

Storage& local_disk() {
    static Disk disk;
    return disk;
}

}  // namespace ferz
