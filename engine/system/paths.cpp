#include "system/paths.hpp"

#include <algorithm>

namespace ferz {

std::string text_of(const Path& path) {
    std::string text = path.string();
    std::ranges::replace(text, static_cast<char>(Path::preferred_separator), '/');
    return text;
}

Path resolved(const Path& folder, const Path& path) {
    const std::string whole = text_of(text_of(path).starts_with("//") ? path : folder / path);
    const std::size_t share = whole.starts_with("//") ? 1 : 0;
    const Path normal = path_from(whole.substr(share)).lexically_normal();
    return path_from(whole.substr(0, share) +
                     text_of(normal.has_filename() ? normal : normal.parent_path()));
}

}  // namespace ferz
