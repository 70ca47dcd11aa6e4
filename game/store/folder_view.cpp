#include "store/folder_view.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "notation/code_points.hpp"
#include "system/desktop.hpp"
#include "system/paths.hpp"

namespace ferz {

FolderView view_folder(const std::string& folder, const std::vector<std::string>& extensions) {
    std::vector<std::tuple<bool, std::string, std::string>> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_from(folder), error), end;
         !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const std::string name = lower_case(entry->path().filename().string());
        const bool is_folder = entry->is_directory(ignored);
        const bool wanted =
            std::any_of(extensions.begin(), extensions.end(),
                        [&](const std::string& ending) { return name.ends_with(ending); });
        if (!name.starts_with('.') && (is_folder || wanted)) {
            found.emplace_back(!is_folder, name, entry->path().generic_string());
        }
    }
    std::sort(found.begin(), found.end());
    FolderView view{{}, error.value()};
    for (auto& [is_file, name, path] : found) {
        view.entries.push_back({std::move(path), !is_file});
    }
    return view;
}

std::string parent_folder(const std::string& path) {
    return path_from(path).parent_path().generic_string();
}

FolderEntry entry_for(const std::string& folder, const std::string& typed) {
    const bool in_home = typed == "~" || typed.starts_with("~/");
    std::filesystem::path path =
        (path_from(folder) / path_from(in_home ? home_folder() + typed.substr(1) : typed))
            .lexically_normal();
    if (!path.has_filename()) {
        path = path.parent_path();
    }
    std::error_code ignored;
    return {path.generic_string(), std::filesystem::is_directory(path, ignored)};
}

}  // namespace ferz
