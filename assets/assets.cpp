#include "assets/assets.hpp"

#include <stdexcept>
#include <string>

#ifdef __EMSCRIPTEN__
#include "system/browser/fetched_asset.hpp"
#endif

namespace ferz {

std::string_view asset(std::string_view path) {
    for (const Asset& candidate : all_assets()) {
        if (candidate.path == path) {
            return candidate.bytes;
        }
    }
#ifdef __EMSCRIPTEN__
    if (const std::optional<std::string_view> fetched = fetched_asset(path)) {
        return *fetched;
    }
#endif
    throw std::out_of_range("this build lacks the asset " + std::string(path));
}

std::vector<std::string_view> assets_in(std::string_view folder) {
    const std::string prefix = std::string(folder) + (folder.ends_with('/') ? "" : "/");
    std::vector<std::string_view> paths;
    for (const Asset& candidate : all_assets()) {
        if (candidate.path.starts_with(prefix)) {
            paths.push_back(candidate.path);
        }
    }
    return paths;
}

}  // namespace ferz
