#pragma once

#include <string_view>
#include <utility>

#include "system/storage.hpp"

// What the standard library cannot do with files. A call that fails leaves its cause in errno.
namespace ferz {

/// An open file, or none. A lock taken through it lasts until it closes or the process dies.
class FileHandle {
public:
    FileHandle() = default;
    explicit FileHandle(int descriptor) : descriptor_(descriptor) {}
    FileHandle(FileHandle&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileHandle& operator=(FileHandle&& other) noexcept;
    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;
    ~FileHandle();

    /// The file is created if need be.
    static FileHandle open_to_lock(const Path& path);
    /// A new file whose path starts with `stem`, and that path.
    static std::pair<FileHandle, Path> create_unique(const Path& stem);

    int descriptor() const { return descriptor_; }
    explicit operator bool() const { return descriptor_ >= 0; }

    bool write_all(std::string_view bytes) const;
    bool sync() const;
    /// Fails with EWOULDBLOCK while another handle has the lock.
    bool try_lock() const;
    void copy_permissions_of(const Path& path) const;
    bool is_still_at(const Path& path) const;

private:
    int descriptor_ = -1;
};

/// Makes the names in a folder survive a power cut.
bool sync_folder(const Path& path);

bool can_sync_file_system();
/// Makes all that was written to a folder's file system survive a power cut, in one wait.
bool sync_file_system(const Path& folder);

/// Puts the file at `from` in place of any at `to`, in one step.
bool rename_over(const Path& from, const Path& to);

/// Fails with EEXIST rather than overwrite a file.
bool rename_to_free_name(const Path& from, const Path& to);

FileFacts facts_of_file(const Path& path);
bool can_read(const std::string& utf8_path);

}  // namespace ferz
