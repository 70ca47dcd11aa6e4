#pragma once

#include "system/storage.hpp"

namespace ferz {

/// The machine's own files.
class Disk : public Storage {
public:
    enum class Step { Create, Write, Sync, Rename, SyncFolder, Remove };

    Stored<std::unique_ptr<std::istream>> open(const Path& path) override;
    FileFacts facts(const Path& path) override;
    /// Sweeps away the temporary files of a killed process, and lists none.
    Stored<std::vector<FolderEntry>> list(const Path& folder) override;
    /// Writes a temporary file, syncs it, renames it and syncs the folder.
    Stored<> replace(const Path& path, std::string_view content) override;
    /// The same steps, but one sync serves all the files where the system allows.
    Stored<> add_files(std::span<const NewFile> files) override;
    Stored<> move(const Path& from, const Path& to) override;
    Stored<> remove(const Path& path) override;
    Stored<Lock> try_lock(const Path& path) override;

protected:
    /// Asked before each step of a change. A failing disk says no, and sets errno.
    virtual bool allows(Step /*step*/, const Path& /*path*/) { return true; }

private:
    bool sync_folder_of(const Path& path);
};

/// It has no state, so one serves all.
Storage& local_disk();

}  // namespace ferz
