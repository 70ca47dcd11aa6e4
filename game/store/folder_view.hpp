#pragma once

#include <string>
#include <vector>

#include "system/storage.hpp"

namespace ferz {

/// The subfolders and then the files that end in one of `extensions`, each by name, but for those
/// that are hidden.
Stored<std::vector<FolderEntry>> view_folder(Storage& storage, const Path& folder,
                                             const std::vector<std::string>& extensions);

/// What a typed name means: "~" is the home folder, and a name may be a path.
Path typed_path_in(const Path& folder, const std::string& typed);

}  // namespace ferz
