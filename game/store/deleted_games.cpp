#include "store/deleted_games.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include "store/library_file.hpp"

namespace ferz {

Path deleted_folder(const Path& data_folder) {
    return data_folder / "deleted";
}

Stored<> keep_as_deleted(Storage& storage, const Path& data_folder, const Path& name,
                         std::string_view text) {
    return storage.replace(free_path(storage, deleted_folder(data_folder) / name, text), text);
}

void erase_old_deletions(Storage& storage, const Path& data_folder, std::chrono::sys_seconds now) {
    using std::chrono::days;
    constexpr std::size_t days_kept = 31;
    const Path folder = deleted_folder(data_folder);
    const auto names = pgn_names_in(storage, folder).value_or(std::vector<std::string>());
    const Path diary = data_folder / ".days-of-use";
    std::istringstream text(storage.read(diary).value_or("").value_or(""));
    std::vector<int> used{std::istream_iterator<int>(text), std::istream_iterator<int>()};
    const auto today = static_cast<int>(std::chrono::floor<days>(now).time_since_epoch().count());
    if (names.empty() || std::find(used.begin(), used.end(), today) != used.end()) {
        return;
    }
    used.push_back(today);
    used.erase(used.begin(), used.end() - static_cast<long>(std::min(used.size(), days_kept)));
    if (!storage.replace(diary, fmt::format("{}\n", fmt::join(used, " "))) ||
        used.size() < days_kept) {
        return;
    }
    const std::chrono::sys_days earliest{days(*std::min_element(used.begin(), used.end()))};
    for (const std::string& name : names) {
        const Path path = folder / path_from(name);
        if (std::chrono::floor<days>(storage.facts(path).touched) < earliest) {
            static_cast<void>(storage.remove(path));
        }
    }
}

}  // namespace ferz
