#include "system/browser/fetched_asset.hpp"

#include <map>
#include <mutex>
#include <new>

#include "system/browser/page.hpp"

namespace ferz {
namespace {

struct FetchedFile {
    std::once_flag asked;
    std::optional<std::string_view> bytes;
};

FetchedFile& fetched_file(std::string_view path) {
    static std::mutex mutex;
    static std::map<std::string, FetchedFile> files;
    const std::scoped_lock lock(mutex);
    return files[std::string(path)];
}

}  // namespace

std::optional<std::string_view> fetched_asset(std::string_view path) {
    FetchedFile& file = fetched_file(path);
    std::call_once(file.asked, [&] {
        if (const auto answer = ask_page("asset", {{"path", path}})) {
            char* lasting = new (std::align_val_t{64}) char[answer->bytes.size() + 1]{};
            file.bytes.emplace(lasting, answer->bytes.copy(lasting, answer->bytes.size()));
        }
    });
    return file.bytes;
}

}  // namespace ferz
