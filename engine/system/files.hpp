#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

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

    static FileHandle open_to_read(const std::string& path);
    /// The file is created if need be.
    static FileHandle open_to_lock(const std::string& path);
    /// A new file whose path starts with `stem`, and that path.
    static std::pair<FileHandle, std::string> create_unique(const std::string& stem);

    int descriptor() const { return descriptor_; }
    explicit operator bool() const { return descriptor_ >= 0; }

    std::optional<std::string> read_all() const;
    bool write_all(std::string_view bytes) const;
    bool sync() const;
    /// Fails with EWOULDBLOCK while another handle has the lock.
    bool try_lock() const;
    void copy_permissions_of(const std::string& path) const;
    /// False once the file has been deleted or replaced, when its lock keeps nobody out.
    bool is_still_at(const std::string& path) const;

private:
    int descriptor_ = -1;
};

/// Makes the names in a folder survive a power cut.
bool sync_folder(const std::string& path);

/// Puts the file at `from`, which `file` has open, in place of any at `to`, in one step. Windows
/// cannot replace a file that is open, so there `file` is closed first, and its lock is lost.
bool rename_over(FileHandle& file, const std::string& from, const std::string& to);

/// Fails with EEXIST rather than overwrite a file.
bool rename_to_free_name(const std::string& from, const std::string& to);

struct FileFacts {
    /// The size and the time of the last write. It changes when the content does.
    std::string stamp;
    /// When it was last written or moved.
    std::chrono::system_clock::time_point touched;
};

/// Nothing for what is not a plain file.
std::optional<FileFacts> facts_of_file(const std::string& path);

#ifdef _WIN32
inline constexpr std::string_view path_separators = "/\\";
#else
inline constexpr std::string_view path_separators = "/";
#endif

/// The part of `path` after its last separator.
std::string_view file_name_of(std::string_view path);

bool path_exists(const std::string& path);
bool can_read(const std::string& path);
/// Whether a file is marked read-only, or is not this user's to write. The mark binds root too.
bool is_write_protected(const std::string& path);

}  // namespace ferz
