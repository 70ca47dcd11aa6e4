#pragma once

#include <chrono>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "system/store_problem.hpp"

namespace ferz {

struct FileFacts {
    std::uintmax_t size = 0;
    /// Changes when a file's content does, or the names in a folder. Empty if nothing is there.
    std::string stamp{};
    /// When it was last written or moved.
    std::chrono::system_clock::time_point touched{};
    /// Marked read-only, or not this user's to write.
    bool is_protected = false;
};

struct FolderEntry {
    Path path;
    bool is_folder = false;
};

struct NewFile {
    Path path;
    std::string_view content;
};

/// Lasts until it is destroyed or the program dies.
class HeldLock {
public:
    virtual ~HeldLock() = default;
    /// False once its file has been deleted or replaced, when it keeps nobody out.
    virtual bool is_intact() const = 0;
};

using Lock = std::unique_ptr<HeldLock>;

/// Where files are kept. All stored data is read, written and deleted through here, from any
/// thread, so it must outlive the executor. A change is durable when its call returns.
class Storage {
public:
    virtual ~Storage() = default;

    /// Bytes that can be sought in.
    virtual Stored<std::unique_ptr<std::istream>> open(const Path& path) = 0;
    virtual FileFacts facts(const Path& path) = 0;
    /// In no order. Empty if there is no such folder.
    virtual Stored<std::vector<FolderEntry>> list(const Path& folder) = 0;
    /// Whatever happens, the file holds all of the old content or all of the new. Folders are made.
    virtual Stored<> replace(const Path& path, std::string_view content) = 0;
    /// As `replace` for each, patiently, for files of one folder that are not there yet.
    virtual Stored<> add_files(std::span<const NewFile> files);
    /// Fails with EEXIST rather than overwrite a file.
    virtual Stored<> move(const Path& from, const Path& to) = 0;
    virtual Stored<> remove(const Path& path) = 0;
    /// Null while another window has the lock of this name.
    virtual Stored<Lock> try_lock(const Path& path) = 0;

    bool exists(const Path& path) { return !facts(path).stamp.empty(); }
    /// Nothing if there is no such file.
    Stored<std::optional<std::string>> read(const Path& path);
    /// Waits, though not for ever: a frozen window must not freeze the others.
    Stored<Lock> lock(const Path& path);
    /// Renames a damaged file to a name that is free, and returns what to tell the player.
    Stored<StoreProblem> set_aside(const Path& path);
};

/// A virus scanner holds a file for so long, and changing it fails with EBUSY meanwhile.
inline constexpr std::chrono::seconds longest_scan{2};

/// Repeats a change while its file is held. Not for the window's thread.
Stored<> patiently(const std::function<Stored<>()>& change);

}  // namespace ferz
