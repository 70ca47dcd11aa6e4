#pragma once

#include <string>
#include <vector>

namespace ferz {

struct FolderEntry {
    std::string path;
    bool is_folder = false;
};

struct FolderView {
    /// Folders first, each kind by name.
    std::vector<FolderEntry> entries;
    int error_number = 0;
};

/// The subfolders, and the files that end in one of `extensions`. Hidden ones are left out.
FolderView view_folder(const std::string& folder, const std::vector<std::string>& extensions);

std::string parent_folder(const std::string& path);

/// The file or folder that a typed name means: "~" is the home folder, and a name may be a path.
FolderEntry entry_for(const std::string& folder, const std::string& typed);

}  // namespace ferz
