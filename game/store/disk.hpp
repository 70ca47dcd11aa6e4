#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>

#include "store/store_problem.hpp"
#include "system/files.hpp"

namespace ferz {

template <typename T = void>
using Stored = tl::expected<T, StoreProblem>;

/// Every change that Ferz makes to a file goes through here. A cheap value: `Disk{}` is the real
/// one.
class Disk {
public:
    enum class Step { Create, Write, Sync, Rename, SyncFolder };

    /// Asked before each step. Any answer but 0 is the errno with which that step fails.
    using Faults = std::function<int(Step step, const std::string& path)>;

    Disk() = default;
    explicit Disk(Faults faults) : faults_(std::move(faults)) {}

    /// Writes a temporary file, syncs it, renames it and syncs the folder, which is made if need
    /// be. Whatever happens, the file holds either all of the old content or all of the new.
    Stored<> replace(const std::string& path, std::string_view content) const;

    /// The same, and the new file bears the caller's lock from the moment that it has the name.
    /// On Windows no handle comes back.
    Stored<FileHandle> replace_locked(const std::string& path, std::string_view content) const;

    /// `replace` for a file of the player's own, which it refuses if that is write-protected.
    Stored<> save_as(const std::string& path, std::string_view content) const;

    /// Renames a file, and fails with EEXIST rather than overwrite another.
    Stored<> move(const std::string& from, const std::string& to) const;

    /// Renames a damaged file to a name that is free. Returns what to tell the player, and as an
    /// error why it could not be done.
    Stored<StoreProblem> set_aside(const std::string& path) const;

    /// Locks a file, which is created if need be. An empty handle means that another process, or
    /// another handle, has the lock.
    Stored<FileHandle> try_lock(const std::string& path) const;

    /// Waits for the lock, though not for ever: a frozen window must not freeze the others.
    Stored<FileHandle> lock(const std::string& path) const;

private:
    bool allows(Step step, const std::string& path) const;
    bool sync_folder_of(const std::string& path) const;

    Faults faults_;
};

/// Nothing if there is no such file.
Stored<std::optional<std::string>> read_file(const std::string& path);

/// Changes when the file does. Empty if there is no such file.
std::string stamp_of(const std::string& path);

/// Deletes the temporary files that a killed process left in a folder.
void sweep_temporary_files(const std::string& folder);

}  // namespace ferz
