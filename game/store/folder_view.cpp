#include "store/folder_view.hpp"

#include <algorithm>
#include <tuple>

#include "notation/alphabet.hpp"
#include "notation/code_points.hpp"
#include "system/desktop.hpp"

namespace ferz {

Stored<std::vector<FolderEntry>> view_folder(Storage& storage, const Path& folder,
                                             const std::vector<std::string>& extensions) {
    return storage.list(folder).map([&](std::vector<FolderEntry> entries) {
        std::vector<std::tuple<bool, std::string, Path>> found;
        for (FolderEntry& entry : entries) {
            const std::string name = lower_case(text_of(entry.path.filename()));
            const auto is_its = [&](const std::string& ending) { return name.ends_with(ending); };
            if (!name.starts_with('.') &&
                (entry.is_folder || std::ranges::any_of(extensions, is_its))) {
                found.emplace_back(!entry.is_folder, alphabet_key(name), std::move(entry.path));
            }
        }
        std::ranges::sort(found);
        entries.clear();
        for (auto& [is_file, name, path] : found) {
            entries.push_back({std::move(path), !is_file});
        }
        return entries;
    });
}

Path typed_path_in(const Path& folder, const std::string& typed) {
    const bool in_home = typed == "~" || typed.starts_with("~/");
    return resolved(folder, path_from(in_home ? text_of(home_folder()) + typed.substr(1) : typed));
}

}  // namespace ferz
